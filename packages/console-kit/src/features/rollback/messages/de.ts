import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const rollback: Translation<typeof messages> = {
  checking: 'Die Änderung wird geprüft. Ist der Router nicht erreichbar, macht er sie rückgängig.',
  timeLeft: 'Verbleibende Zeit: {seconds} s',
  signInAt: 'Um die Änderung zu behalten, melden Sie sich hier an:',
  over: 'Die Zeit ist abgelaufen. Warten auf eine Antwort des Routers…',
}
