import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const signal: Translation<typeof messages> = {
  unknown: 'unbekannt',
  bars: 'Signal: {level} von 4 Balken',
}
