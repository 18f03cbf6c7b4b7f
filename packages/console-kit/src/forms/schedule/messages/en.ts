import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('schedule', {
  time: 'Enter a time such as 07:30.',
  noDay: 'Choose at least one day.',
})
