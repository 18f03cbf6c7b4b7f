import { defineMessages } from '@router/console-kit'

/** The English of the tab and the card. */
export const messages = defineMessages('plan', {
  title: 'My plan',
  name: 'Plan',
  allowance: 'Monthly data',
  used: 'Used this month',
  alert: 'Usage alert',
  alertDescription: 'We send you a text message before your data runs out.',
  alertEnabled: 'Alert me',
  alertPercent: 'When I have used',
})
