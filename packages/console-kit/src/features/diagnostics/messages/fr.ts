import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const diagnostics: Translation<typeof messages> = {
  title: 'Diagnostic',
  description: 'Tester une connexion depuis le routeur.',
  host: 'Adresse IP ou domaine',
  tool: 'Outil',
  start: 'Démarrer',
}
