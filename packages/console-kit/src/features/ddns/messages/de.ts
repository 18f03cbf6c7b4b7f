import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const ddns: Translation<typeof messages> = {
  title: 'Dynamisches DNS',
  description: 'Macht den Router unter einer Domain erreichbar.',
  server: 'Server',
  domain: 'Domain',
  interval: 'Intervall',
  logLines: 'Protokolllänge (Zeilen)',
  timeout: 'Maximale Wartezeit',
  note: 'Notiz',
  log: 'Protokoll',
  updated: 'Update erfolgreich',
  failed: 'Update fehlgeschlagen',
}
