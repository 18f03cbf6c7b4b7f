import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const demo: Translation<typeof messages> = {
  title: 'Démo',
  notice: 'Le routeur est simulé dans cet onglet. Aucun routeur réel n’est contacté.',
  signInAs: 'Se connecter en tant que {username}',
  password: 'Mot de passe : {password}',
  refused: 'Cela n’a pas fonctionné. Si vous avez changé le mot de passe, saisissez le vôtre ou recommencez.',
  startOver: 'Recommencer',
}
