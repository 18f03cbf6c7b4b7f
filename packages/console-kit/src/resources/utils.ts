export { type DiagnosticRequest, type DiagnosticTool, runDiagnostic } from '../model/diagnostics'
export { type NearbyNetwork, type WifiScanRequest, wifiScan } from '../model/wifi-scan'
