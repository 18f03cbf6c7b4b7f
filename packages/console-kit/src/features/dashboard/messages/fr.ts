import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const dashboard: Translation<typeof messages> = {
  internet: 'Internet',
  router: 'Routeur',
  terminals: 'Appareils',
  online: 'En ligne',
  offline: 'Hors ligne',
  cable: 'Câble',
  cellular: '3G/4G/5G',
  wifi: 'WiFi {band} GHz',
  operator: 'Opérateur',
  simNumber: 'Numéro de SIM',
  model: 'Modèle',
  noSim: 'Aucune carte SIM détectée.',
  noSignal: 'Aucun signal mobile.',
  noAddress: 'Le routeur n’a pas reçu d’adresse de votre fournisseur.',
  noRoute: 'Le routeur a une adresse, mais n’atteint pas Internet.',
  settings: 'Paramètres',
  accessPoint: 'Point d’accès',
  asleep: 'Coupé pour la nuit',
  notRunning: 'Ne fonctionne pas',
  starting: 'Démarrage',
  repeater: 'Répéteur WiFi',
  noCable: 'Aucun câble n’est branché au port WAN.',
}
