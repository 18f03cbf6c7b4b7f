import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const flow: Translation<typeof messages> = {
  title: 'Datenstatistik',
  description: 'Summen seit dem letzten Neustart.',
  refresh: 'Aktualisieren',
  interface: 'Schnittstelle',
  date: 'Datum',
  ports: 'Pro Port',
  days: 'Pro Tag',
  log: 'Protokoll',
}
