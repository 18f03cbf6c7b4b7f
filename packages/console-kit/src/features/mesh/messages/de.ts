import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const mesh: Translation<typeof messages> = {
  title: 'Mesh',
  description: 'Mehrere Router bilden ein Netzwerk.',
  pair: 'Router koppeln',
  pairing: 'Drücken Sie jetzt die Mesh-Taste am anderen Router.',
  detached: 'Verbindung unbekannt',
  notPaired: 'Kein Router wurde hinzugefügt.',
}
