import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const blacklist: Translation<typeof messages> = {
  title: 'Liste noire',
  description: 'Appareils interdits sur ce réseau.',
  block: 'Bloquer',
  lockOutWarning: 'Si votre appareil est dans la liste, il perd l’accès à cette console.',
}
