import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wifiPower: Translation<typeof messages> = {
  title: 'Sendeleistung',
  description: 'Ein stärkeres Signal reicht weiter.',
  low: 'Niedrig',
  medium: 'Mittel',
  high: 'Hoch',
}
