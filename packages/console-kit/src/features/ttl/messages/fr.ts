import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ttl: Translation<typeof messages> = {
  description: 'Un TTL fixe pour les paquets sortants.',
  value: 'Valeur',
}
