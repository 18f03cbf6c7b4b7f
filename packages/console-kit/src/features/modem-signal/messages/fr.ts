import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const modemSignal: Translation<typeof messages> = {
  poor: 'Faible',
  fair: 'Moyen',
  good: 'Bon',
  excellent: 'Excellent',
  details: 'Signal et SIM',
}
