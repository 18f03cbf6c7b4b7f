import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const traffic: Translation<typeof messages> = {
  title: 'WAN-Datenverkehr in Echtzeit',
  upstream: 'Upstream',
  downstream: 'Downstream',
}
