import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const privateUplink: Translation<typeof messages> = {
  unreachable: 'Der Router ist aus dem Internet nicht erreichbar: {address} ist privat oder Carrier-NAT.',
}
