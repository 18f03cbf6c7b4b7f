import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ipv6: Translation<typeof messages> = {
  description: 'Adressen für den Router und seine Geräte.',
  mode: '{side}-Modus',
  relay: 'Relay',
  prefixLength: 'Am Ende steht ein Präfix von /1 bis /128.',
}
