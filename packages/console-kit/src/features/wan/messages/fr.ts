import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const wan: Translation<typeof messages> = {
  description: 'Internet par câble.',
  static: 'IP statique',
  primaryDns: 'DNS primaire',
  secondaryDns: 'DNS secondaire',
  concentrator: 'Concentrateur d’accès',
  service: 'Nom du service',
  lanOverlap: 'Ce sous-réseau chevauche le LAN.',
  badGateway: 'Saisissez une autre adresse du même sous-réseau.',
  connecting: 'Connexion…',
  failed: 'Échec de PPPoE. Vérifiez le nom d’utilisateur, le mot de passe et le câble.',
  cellularOnly: 'Ce routeur n’a pas de WAN. Il accède à Internet par carte SIM.',
  accessPoint: 'Ce routeur n’a pas de WAN. Il est un point d’accès derrière un autre routeur.',
}
