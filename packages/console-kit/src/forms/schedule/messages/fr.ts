import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const schedule: Translation<typeof messages> = {
  time: 'Saisissez une heure telle que 07:30.',
  noDay: 'Choisissez au moins un jour.',
}
