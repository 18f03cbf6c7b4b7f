import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ttl: Translation<typeof messages> = {
  description: 'Eine feste TTL für ausgehende Pakete.',
  value: 'Wert',
}
