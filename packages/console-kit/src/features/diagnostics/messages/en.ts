import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('diagnostics', {
  title: 'Diagnostics',
  description: 'Test a connection from the router.',
  host: 'IP address or domain name',
  tool: 'Network tool',
  start: 'Start',
})
