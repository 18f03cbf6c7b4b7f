import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const captivePortal: Translation<typeof messages> = {
  title: 'Portail captif',
  description: 'Le WiFi exige une authentification.',
  gatewayId: 'ID de passerelle',
  checkInterval: 'Intervalle de vérification',
  clientTimeout: 'Délai d’inactivité',
  server: 'Serveur d’authentification',
  port: 'Port',
  path: 'Chemin',
  absolute: 'Commencez par « / ».',
  sslPort: 'Port SSL',
  destinations: 'Liste blanche externe',
  macs: 'Liste blanche MAC',
}
