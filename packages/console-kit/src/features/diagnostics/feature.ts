import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'diagnostics',
  tabs: [
    {
      route: '/utils/diagnostics',
      section: 'utils',
      order: 10,
      flag: 'tool.tool_diagnose',
      title: 'screens.diagnostics',
      component: './network-diagnostics#NetworkDiagnostics',
      needs: ['runDiagnostic'],
      search: { words: 'Ping Traceroute' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: {
    // A pattern cannot keep further arguments out of the host's place, so these are not for readers.
    write: {
      file: {
        '/bin/ping -[46] -c 4 -W 2 *': ['exec'],
        '/bin/traceroute -[46] -n -q 1 -w 1 -m 20 *': ['exec'],
        '/usr/bin/nslookup *': ['exec'],
        '/usr/bin/wget -[46] -T 10 -O /dev/null http://*': ['exec'],
      },
    },
  },
})
