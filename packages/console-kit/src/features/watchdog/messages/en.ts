import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('watchdog', {
  title: 'Network watchdog',
  description: 'Acts when these addresses stop answering.',
  preferCellular: '4G first',
  host: 'Detect address {number:number}',
  interval: 'Interval',
  action: 'Action',
  restartNetwork: 'Restart network',
  reboot: 'Reboot',
  answers: 'Answers',
  silent: 'No answer',
  lastAction: 'Last action in the log',
  actsAfter: 'On: acts after {minutes:number} min',
})
