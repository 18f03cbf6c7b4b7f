import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const time: Translation<typeof messages> = {
  title: 'Heure système',
  description: 'Les horaires et les journaux utilisent cette heure.',
  zone: 'Fuseau horaire',
  client: 'Client NTP',
  server: 'Agir comme serveur NTP',
  primary: 'Serveur principal',
  secondary: 'Serveur secondaire',
  restart: 'Redémarrage programmé',
  restartDescription: 'Le routeur redémarre à cette heure système.',
  method: 'Méthode',
  daily: 'Chaque jour',
  weekly: 'Chaque semaine',
  weekdays: 'Jours',
  time: 'Heure',
}
