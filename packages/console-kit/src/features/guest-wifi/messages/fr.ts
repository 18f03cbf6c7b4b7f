import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const guestWifi: Translation<typeof messages> = {
  title: 'Réseau invité',
  pass: 'Accès invité',
  description: 'Un réseau séparé pour les invités.',
}
