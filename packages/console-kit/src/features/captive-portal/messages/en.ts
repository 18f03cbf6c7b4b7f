import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('captivePortal', {
  title: 'Certification',
  description: 'WiFi users must log in first.',
  gatewayId: 'Gateway ID',
  checkInterval: 'Health check interval',
  clientTimeout: 'Client timeout',
  server: 'Authentication server',
  port: 'Port',
  path: 'Path',
  absolute: 'Start with "/".',
  sslPort: 'SSL port',
  destinations: 'External whitelist',
  macs: 'MAC whitelist',
})
