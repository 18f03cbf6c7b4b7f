import { defineMessages } from '@router/console-kit'

export const messages = defineMessages('search', {
  label: 'Page or keyword',
  noMatch: 'Nothing matches your search.',
  reboot: 'Reboot',
  // The rest are keywords: they find a screen or an action, and are never shown.
  cellular: 'cellular modem',
  terminals: 'devices',
  qos: 'speed limit',
  wifi: 'password channel',
  password: 'Password',
  block: 'block',
  acl: 'block port',
  backup: 'factory reset',
  time: 'time zone',
  traffic: 'traffic',
  dhcp: 'reserve fixed',
  parental: 'block children kids',
  guest: 'visitors password',
  signOut: 'sign out',
  restart: 'restart',
  mode: 'mode',
})
