import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('rollback', {
  checking: 'Checking the change. If the router cannot be reached, it undoes it.',
  timeLeft: 'Time left: {seconds:number} s',
  signInAt: 'To keep the change, sign in at:',
  over: 'The time is up. Waiting for the router to answer again…',
})
