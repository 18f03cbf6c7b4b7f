import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const sqm: Translation<typeof messages> = {
  title: 'Weniger Verzögerung',
  description:
    'Hält Anrufe und Spiele flüssig, während andere herunterladen. Messen Sie Ihr Tempo ohne diese Funktion, und tragen Sie je 90 % davon ein.',
  excluded: 'Diese Funktion und die NAT-Beschleunigung können nicht gleichzeitig aktiv sein.',
  excludesNat: 'Nicht gleichzeitig möglich mit:',
  noUplink: 'Verbinden Sie den Router zuerst mit dem Internet.',
  notInForce:
    'Es läuft nicht auf der genutzten Internetverbindung. Hat sie gewechselt, schalten Sie es aus und wieder ein.',
}
