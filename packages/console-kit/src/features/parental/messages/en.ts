import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('parental', {
  title: 'Parental control',
  description: 'Times at which a terminal has no internet.',
  inForce: 'Apply these rules',
  start: 'Start',
  end: 'End',
  overnight: 'next day',
  sameTime: 'Start and end must differ.',
  weekdays: 'Weekdays',
  note: 'Description',
  everyDay: 'Every day',
})
