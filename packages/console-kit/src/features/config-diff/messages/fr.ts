import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const configDiff: Translation<typeof messages> = {
  inSync: 'Le routeur a ces paramètres.',
  changes: 'Modifications : {count}',
  update: 'Modifier',
  add: 'Ajouter',
  remove: 'Supprimer',
  disruptive: 'Peut couper la connexion',
  setting: 'Paramètre',
  from: 'Actuel',
  to: 'Nouveau',
  secret: 'Masqué',
  empty: 'Vide',
  on: 'Activé',
  off: 'Désactivé',
  move: 'Le routeur passe de {from} à {to}.',
  skipped: 'Non appliqué',
  unsupported: 'Non disponible sur ce routeur.',
  inapplicable: 'Sans effet avec les autres paramètres.',
  invalid: 'Ce routeur ne peut pas l’accepter.',
  choice: 'Ce routeur ne propose pas cette valeur.',
  full: 'La liste est pleine.',
  oneCountry: 'Toutes les radios de ce routeur ont le même pays.',
  order: 'Les règles agissent dans un autre ordre sur le routeur.',
}
