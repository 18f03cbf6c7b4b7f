import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const cloud: Translation<typeof messages> = {
  loginTitle: 'Accès cloud',
  loginDescription: 'Accès distant à ce routeur.',
  loggedIn: 'Connecté',
  loggedOut: 'Non connecté',
  loginId: 'Identifiant cloud',
  remoteUrl: 'Adresse distante',
  title: 'Gestion cloud',
  description: 'Gérez ce routeur sur la plateforme.',
  account: 'Compte de la plateforme',
  remark: 'Note',
  report: 'Envoyer des rapports à la plateforme',
  operate: 'Action',
  signIn: 'Se connecter',
  register: 'S’inscrire',
  wrongPassword: 'Nom d’utilisateur ou mot de passe incorrect, veuillez réessayer',
  accountTaken: 'Ce compte existe déjà.',
  leave: 'Quitter le compte',
  leaveWarning: 'La plateforme ne pourra plus gérer ce routeur.',
}
