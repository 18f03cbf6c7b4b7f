import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('wifiPower', {
  title: 'Signal mode',
  description: 'A stronger signal reaches further.',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
})
