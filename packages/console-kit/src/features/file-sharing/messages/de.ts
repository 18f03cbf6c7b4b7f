import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const fileSharing: Translation<typeof messages> = {
  title: 'Dateifreigabe',
  description: 'Datenträger im LAN freigeben.',
  disable: 'Dateifreigabe deaktivieren',
  server: 'Samba-Serveradresse',
  directory: 'Einhängepunkt',
  absolute: 'Mit „/“ beginnen.',
  note: 'Das Passwort des Standard-Administrators ist anfangs sein Name. Bitte ändern.',
}
