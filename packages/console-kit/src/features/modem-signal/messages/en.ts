import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('modemSignal', {
  poor: 'Poor',
  fair: 'Fair',
  good: 'Good',
  excellent: 'Excellent',
  details: 'Signal and SIM',
})
