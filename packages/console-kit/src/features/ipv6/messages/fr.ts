import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ipv6: Translation<typeof messages> = {
  description: 'Adresses du routeur et de ses appareils.',
  mode: 'Mode {side}',
  relay: 'Relais',
  prefixLength: 'Terminez par un préfixe de /1 à /128.',
}
