import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const tunnel: Translation<typeof messages> = {
  vpn: 'Client VPN',
  description: 'Connexion à un serveur VPN.',
  type: 'Type',
  server: 'Adresse du serveur',
  defaultRoute: 'Utiliser comme route par défaut',
  pptpOptions: 'Options PPTP',
  received: 'Reçu',
  sent: 'Envoyé',
  uptime: 'Durée de fonctionnement',
  log: 'Journal',
  port: 'Port',
  device: 'Type d’interface',
  ca: 'Certificat CA',
  cert: 'Certificat client',
  key: 'Clé privée',
  profile: 'Importer un profil',
  imported: 'Vérifiez, puis enregistrez.',
  unused: 'Non utilisé : {names}',
  cannotConnect: 'Le routeur ne peut pas se connecter avec : {names}',
  missing: 'Il manque « {marker} ».',
  unmatched: '« {marker} » n’est pas apparié.',
  size: '{max} Kio au maximum.',
}
