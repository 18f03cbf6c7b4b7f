import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const guestWifi: Translation<typeof messages> = {
  title: 'Gastnetz',
  pass: 'Gastzugang',
  description: 'Ein eigenes Netzwerk für Gäste.',
}
