import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const errors: Translation<typeof messages> = {
  failed: 'Échec de l’opération',
  unreachable: 'Erreur réseau, veuillez vérifier la connexion au routeur',
  unauthorized: 'Veuillez vous reconnecter.',
  malformed: 'La réponse du routeur est illisible.',
  unsupported: 'Ce routeur ne prend pas cela en charge.',
  interrupted: 'Le résultat est inconnu. Vérifiez avant de réessayer.',
  notSaved: 'Le routeur n’a pas conservé la modification.',
  conflict: 'Ceci a été modifié ailleurs. Vérifiez et réessayez.',
  rolledBack: 'Le routeur a annulé la modification.',
  support: 'Besoin d’aide ?',
}
