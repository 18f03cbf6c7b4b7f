import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const watchdog: Translation<typeof messages> = {
  title: 'Netzwerk-Watchdog',
  description: 'Greift ein, wenn diese Adressen nicht antworten.',
  preferCellular: '4G bevorzugen',
  host: 'Prüfadresse {number}',
  interval: 'Intervall',
  action: 'Aktion',
  restartNetwork: 'Netzwerk neu starten',
  reboot: 'Neu starten',
  answers: 'Antwortet',
  silent: 'Keine Antwort',
  lastAction: 'Letzte Aktion im Protokoll',
  actsAfter: 'An: greift nach {minutes} Min. ein',
}
