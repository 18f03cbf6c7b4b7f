import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const survey: Translation<typeof messages> = {
  title: 'Analyse WiFi',
  description: 'Réseaux à proximité par canal.',
  band: 'Bande',
  scan: 'Scanner',
  refresh: 'Actualiser',
  empty: 'Aucun réseau trouvé.',
  hidden: 'Réseau masqué',
  quietest: 'Canal le plus libre : {channel}',
}
