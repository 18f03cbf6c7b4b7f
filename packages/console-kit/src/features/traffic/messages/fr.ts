import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const traffic: Translation<typeof messages> = {
  title: 'Trafic WAN actuel',
  upstream: 'Montant',
  downstream: 'Descendant',
}
