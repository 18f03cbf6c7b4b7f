import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const blacklist: Translation<typeof messages> = {
  title: 'Liste noire',
  description: 'Appareils sans accès à Internet.',
  block: 'Bloquer',
  lockOutWarning: 'Si votre appareil est dans la liste, il perd Internet, et peut-être cette console.',
  alsoBlocked: 'Également bloqués : {names}.',
}
