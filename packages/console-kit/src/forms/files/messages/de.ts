import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const files: Translation<typeof messages> = {
  dropFile: 'Datei hier ablegen oder auswählen',
  noFile: 'Bitte zuerst eine Datei auswählen.',
  fileType: 'Falscher Dateityp. Erwartet: {types}',
  emptyFile: 'Die Datei ist leer.',
  fileSize: 'Die Datei ist größer als {max} MiB.',
}
