import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const systemLog: Translation<typeof messages> = {
  title: 'Journal système',
  description: 'Les plus récents en premier.',
  refresh: 'Actualiser',
  download: 'Télécharger',
  date: 'Date',
  type: 'Type',
  content: 'Contenu',
  all: 'Tous',
  network: 'Réseau',
  system: 'Système',
  other: 'Autre',
}
