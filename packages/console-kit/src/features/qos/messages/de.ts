import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const qos: Translation<typeof messages> = {
  title: 'QoS',
  description: 'Begrenzt die Geschwindigkeit von Geräten.',
  target: 'IP-Adresse oder Bereich',
  upload: 'Upload',
  download: 'Download',
  note: 'Beschreibung',
  nat: 'NAT-Beschleunigung',
  natDescription: 'Leitet Daten schneller und mit weniger CPU-Last weiter.',
  excluded: 'QoS und NAT-Beschleunigung können nicht gleichzeitig aktiv sein.',
}
