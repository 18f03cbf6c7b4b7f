import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const parental: Translation<typeof messages> = {
  title: 'Kindersicherung',
  description: 'Zeiten, in denen ein Gerät kein Internet hat.',
  inForce: 'Diese Regeln anwenden',
  start: 'Beginn',
  end: 'Ende',
  overnight: 'Folgetag',
  sameTime: 'Beginn und Ende dürfen nicht gleich sein.',
  weekdays: 'Wochentage',
  note: 'Beschreibung',
  everyDay: 'Täglich',
}
