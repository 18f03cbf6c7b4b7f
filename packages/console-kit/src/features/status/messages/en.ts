import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('status', {
  cpu: 'CPU use',
  memory: 'Memory use',
  load: 'Load',
  loadPeriods: '1, 5 and 15 minutes',
  terminals: 'Online terminals',
  unknown: 'unknown',
})
