import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const modemSignal: Translation<typeof messages> = {
  poor: 'Schwach',
  fair: 'Mäßig',
  good: 'Gut',
  excellent: 'Sehr gut',
  details: 'Signal und SIM',
}
