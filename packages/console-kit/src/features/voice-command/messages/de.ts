import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const voiceCommand: Translation<typeof messages> = {
  title: 'Sprachsteuerung',
  description: 'Diesen Router per Sprache steuern.',
}
