import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('rollback', {
  checking: 'Checking the change. If the router cannot be reached, it undoes it.',
  timeLeft: 'Time left: {seconds:number} s',
  signInAt: 'To keep the change, log in at:',
  over: 'The time is up. Waiting for the router to answer again…',
  kept: 'The router has kept the last change.',
  undone: 'The last change was not confirmed in time, so the router has undone it.',
  unknown: 'It is not known whether the router kept the last change. Please check it.',
  holding: 'Other changes, restarts and logging out wait until then.',
  dhcpFailed: 'DHCP and DNS stopped after the change.',
  firewallFailed: 'The firewall refused the change.',
  wifiFailed: 'The WiFi stopped after the change.',
  uplinkLost: 'The internet connection stopped after the change.',
  unlessKept: 'The router undoes it unless you keep it.',
  keep: 'Keep the change',
  notJoined:
    'The other WiFi could not be joined. Its password is wrong, it is out of reach, or it uses the same addresses as this router.',
})
