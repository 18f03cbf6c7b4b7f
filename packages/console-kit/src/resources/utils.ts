export { type DiagnosticRequest, type DiagnosticTool, runDiagnostic } from '../features/diagnostics/model'
export { type NearbyNetwork, type WifiScanRequest, wifiScan } from '../features/survey/model'
