import type { Translation } from '../../i18n/messages'
import type { messages } from './en'

export const fleet: Translation<typeof messages> = {
  routers: 'Router',
  router: 'Router',
  firmware: 'Firmware',
  uptime: 'Betriebszeit',
  online: 'Online',
  unreachable: 'Nicht erreichbar',
  refused: 'Anmeldung abgelehnt',
  unknown: 'Noch keine Antwort',
  unreadable: 'Nicht lesbar',
  empty: 'Diese Flotte hat keine Router.',
}
