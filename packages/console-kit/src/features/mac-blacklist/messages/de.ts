import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const blacklist: Translation<typeof messages> = {
  title: 'Sperrliste',
  description: 'Geräte, die dieses Netzwerk nicht nutzen dürfen.',
  block: 'Sperren',
  lockOutWarning: 'Steht Ihr Gerät auf der Liste, verliert es den Zugriff auf diese Oberfläche.',
}
