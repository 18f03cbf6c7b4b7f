import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const flow: Translation<typeof messages> = {
  title: 'Statistiques de trafic',
  description: 'Totaux depuis le dernier redémarrage.',
  refresh: 'Actualiser',
  interface: 'Interface',
  date: 'Date',
  ports: 'Par port',
  days: 'Par jour',
  log: 'Journal',
}
