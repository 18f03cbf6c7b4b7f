import { defineMessages } from '../../i18n/messages'

export const messages = defineMessages('fleet', {
  routers: 'Routers',
  router: 'Router',
  firmware: 'Firmware',
  uptime: 'Uptime',
  online: 'Online',
  unreachable: 'Unreachable',
  refused: 'Sign-in refused',
  unknown: 'No answer yet',
  unreadable: 'Cannot be read',
  empty: 'This fleet has no routers.',
})
