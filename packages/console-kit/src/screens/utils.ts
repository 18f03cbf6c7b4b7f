export { NetworkDiagnostics } from '../features/diagnostics/network-diagnostics'
export { SiteSurvey } from '../features/survey/site-survey'
