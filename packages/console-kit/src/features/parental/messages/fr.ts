import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const parental: Translation<typeof messages> = {
  title: 'Contrôle parental',
  description: 'Périodes sans Internet pour un appareil.',
  inForce: 'Appliquer ces règles',
  start: 'Début',
  end: 'Fin',
  overnight: 'lendemain',
  sameTime: 'Le début et la fin doivent différer.',
  weekdays: 'Jours',
  note: 'Description',
  everyDay: 'Chaque jour',
}
