import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const privateUplink: Translation<typeof messages> = {
  unreachable:
    'Die Uplink-Adresse {address} ist privat oder Carrier-NAT. Der Router ist aus dem Internet nicht erreichbar.',
}
