import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const disks: Translation<typeof messages> = {
  title: 'Meine Datenträger',
  description: 'Speicher an diesem Router.',
  disk: 'Datenträger',
  fileSystem: 'Dateisystem',
  total: 'Gesamt',
  used: 'Belegt',
  free: 'Frei',
  mounted: 'Eingehängt',
  notMounted: 'Nicht eingehängt',
  empty: 'Kein Datenträger gefunden.',
  operate: 'Aktion',
  mount: 'Einhängen',
  unmount: 'Aushängen',
  format: 'Formatieren',
  test: 'E/A-Test',
  noDisk: 'Zuerst einen Datenträger wählen.',
  erases: 'Alle Dateien auf {disk} werden gelöscht.',
  speed: 'Lesen {read}, Schreiben {write}',
}
