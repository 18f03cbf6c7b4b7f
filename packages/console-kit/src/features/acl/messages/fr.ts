import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const acl: Translation<typeof messages> = {
  title: 'Règles de contrôle d’accès',
  description: 'Un appareil peut avoir plusieurs règles. Le plus petit numéro de priorité prime.',
  inForce: 'Appliquer ces règles',
  empty: 'Aucune règle pour le moment.',
  priority: 'Priorité',
  source: 'IP:port source',
  target: 'IP:port de destination',
  sourceAddress: 'IP source',
  sourcePort: 'Port source',
  targetAddress: 'IP de destination',
  targetPort: 'Port de destination',
  action: 'Action',
  accept: 'Accepter',
  reject: 'Rejeter',
  drop: 'Ignorer',
  all: 'Tous',
  direction: 'Flux',
  input: 'Entrée',
  forward: 'Transfert',
  directionHint: 'Entrée vise le routeur lui-même ; Transfert le traverse.',
  apply: 'Appliquer quand même',
  lockOutWarning: 'Cela peut bloquer l’accès à cette console. Seule une réinitialisation pourrait alors le rétablir.',
  rollbackWarning: 'Cela peut bloquer l’accès à cette console. Le routeur l’annule alors.',
}
