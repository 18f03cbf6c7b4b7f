import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const schedule: Translation<typeof messages> = {
  time: 'Bitte eine Uhrzeit wie 07:30 eingeben.',
  noDay: 'Bitte mindestens einen Tag wählen.',
}
