import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const mesh: Translation<typeof messages> = {
  title: 'Mesh',
  description: 'Plusieurs routeurs forment un seul réseau.',
  pair: 'Associer un routeur',
  pairing: 'Appuyez sur le bouton Mesh de l’autre routeur.',
  detached: 'Liaison inconnue',
  notPaired: 'Aucun routeur n’a été ajouté.',
}
