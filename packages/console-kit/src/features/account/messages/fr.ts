import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const account: Translation<typeof messages> = {
  signIn: 'Se connecter',
  signingIn: 'Connexion…',
  wrongPassword: 'Nom d’utilisateur ou mot de passe incorrect, veuillez réessayer',
  unknownUser: 'Cet utilisateur n’existe pas',
  networkError: 'Erreur de réseau ou de serveur, vérifiez les paramètres réseau et réessayez',
  expired: 'Inactivité trop longue, veuillez vous reconnecter',
  changePassword: 'Changer le mot de passe',
  oldPassword: 'Ancien mot de passe',
  newPassword: 'Nouveau mot de passe',
  repeatedPassword: 'Répéter le nouveau mot de passe',
  wrongOldPassword: 'L’ancien mot de passe est incorrect',
  shortPassword: 'Le mot de passe doit compter au moins 5 caractères',
  passwordsDiffer: 'Les nouveaux mots de passe diffèrent, veuillez réessayer',
  passwordUpdated: 'Mot de passe modifié',
  othersStay: 'Les autres navigateurs restent connectés.',
  knownPassword: 'Ce mot de passe est trop connu. Choisissez-en un autre.',
}
