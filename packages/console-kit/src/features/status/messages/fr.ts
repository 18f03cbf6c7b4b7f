import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const status: Translation<typeof messages> = {
  cpu: 'Processeur',
  memory: 'Mémoire',
  load: 'Charge',
  loadPeriods: '1, 5 et 15 minutes',
  terminals: 'Appareils connectés',
  unknown: 'inconnu',
}
