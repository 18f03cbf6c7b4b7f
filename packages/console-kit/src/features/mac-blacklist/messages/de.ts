import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const blacklist: Translation<typeof messages> = {
  title: 'Sperrliste',
  description: 'Geräte, die kein Internet erhalten.',
  block: 'Sperren',
  lockOutWarning: 'Steht Ihr Gerät auf der Liste, verliert es das Internet und vielleicht diese Oberfläche.',
  alsoBlocked: 'Ebenfalls gesperrt: {names}.',
}
