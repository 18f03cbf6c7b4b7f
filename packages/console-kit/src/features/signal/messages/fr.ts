import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const signal: Translation<typeof messages> = {
  unknown: 'inconnu',
  bars: 'Signal : {level} sur 4',
}
