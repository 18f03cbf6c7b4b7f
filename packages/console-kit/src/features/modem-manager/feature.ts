import { defineFeature } from '../../manifest/feature'

/** What the router scripts of the modem's features share. */
export default defineFeature({
  id: 'modem-manager',
  routerFiles: [{ path: '/usr/libexec/console/modem-manager.sh', source: './router/modem-manager.sh' }],
})
