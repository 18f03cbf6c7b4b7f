import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('time', {
  title: 'System time',
  description: 'Schedules and logs use this time.',
  zone: 'Time zone',
  client: 'NTP client',
  server: 'Act as NTP server',
  primary: 'Preferred server',
  secondary: 'Alternate server',
  restart: 'Time to Restart',
  restartDescription: 'The router restarts at this system time.',
  method: 'Method',
  daily: 'Daily',
  weekly: 'Weekly',
  weekdays: 'Weekdays',
  time: 'Time',
})
