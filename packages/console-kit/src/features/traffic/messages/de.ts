import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const traffic: Translation<typeof messages> = {
  title: 'Aktueller WAN-Verkehr',
  upstream: 'Upload',
  downstream: 'Download',
}
