import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('flow', {
  title: 'Flow statistics',
  description: 'Totals since the last restart.',
  refresh: 'Refresh',
  interface: 'Interface',
  date: 'Date',
  ports: 'Per port',
  days: 'Per day',
  log: 'Log',
})
