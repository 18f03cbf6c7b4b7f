import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const privateUplink: Translation<typeof messages> = {
  unreachable: 'L’adresse {address} est privée ou en NAT opérateur : le routeur est inaccessible depuis Internet.',
}
