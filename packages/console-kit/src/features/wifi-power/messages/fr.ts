import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wifiPower: Translation<typeof messages> = {
  title: 'Puissance d’émission',
  description: 'Un signal plus fort porte plus loin.',
  low: 'Faible',
  medium: 'Moyen',
  high: 'Fort',
}
