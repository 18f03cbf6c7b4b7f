import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const voiceCommand: Translation<typeof messages> = {
  title: 'Commande vocale',
  description: 'Contrôlez ce routeur à la voix.',
}
