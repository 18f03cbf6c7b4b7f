import type { Screen } from './screen'

export const utilsScreens: readonly Screen[] = [
  {
    route: '/utils/diagnostics',
    flag: 'tool_diagnose',
    title: 'diagnostics',
    component: 'NetworkDiagnostics',
    needs: ['runDiagnostic'],
  },
  {
    route: '/utils/investigate',
    flag: 'tool_site_survey',
    title: 'survey',
    component: 'SiteSurvey',
    needs: ['wifiScan'],
  },
]
