import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const status: Translation<typeof messages> = {
  cpu: 'CPU-Auslastung',
  memory: 'RAM-Auslastung',
  load: 'Systemlast',
  loadPeriods: '1, 5 und 15 Minuten',
  terminals: 'Geräte online',
  unknown: 'unbekannt',
}
