import type { Translation } from '@router/console-kit'
import type { messages } from './en'

export const routerPackages: Translation<typeof messages> = {
  title: 'Paquets manquants',
  pageNeeds: 'Cette page a besoin de logiciels absents du routeur\u00a0: {names}.',
  partNeeds: 'Une partie de cette page a besoin de logiciels absents du routeur\u00a0: {names}.',
  howToInstall: 'Lorsque le routeur est en ligne, connectez-vous-y par SSH et exécutez\u00a0:',
  afterUpgrade: 'Une mise à jour du firmware supprime les paquets installés ainsi.',
  lookAgain: 'Vérifier à nouveau',
  stillMissing: 'Installation pas encore effectuée.',
}
