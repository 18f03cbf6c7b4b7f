import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const restart: Translation<typeof messages> = {
  reboot: 'Redémarrer',
  rebootWarning: 'Le routeur va redémarrer : tous les appareils seront hors ligne environ une minute.',
  reset: 'Réinitialiser',
  resetWarning:
    'Rétablir les paramètres d’usine ? Tous les paramètres seront effacés, y compris le nom du WiFi et les mots de passe.',
  rebooting: 'Redémarrage en cours, veuillez patienter',
  resetting: 'Réinitialisation en cours, veuillez patienter',
  upgrading: 'Mise à jour en cours, veuillez patienter',
  restoring: 'Restauration en cours, veuillez patienter',
  movingLan: 'Reconfiguration du LAN, veuillez patienter',
  keepPower: 'Ne coupez pas l’alimentation.',
  nextAddress: 'Le routeur sera accessible à :',
  overdue: 'Le routeur n’est pas revenu',
  advice: 'Vérifiez son alimentation et votre connexion, puis rechargez cette page.',
  rebooted: 'Redémarrage réussi',
  wasReset: 'Réinitialisation réussie',
  restored: 'La sauvegarde est restaurée, avec son mot de passe.',
  upgraded: 'Mise à jour réussie. La version est maintenant {version}.',
  sameVersion: 'Le routeur a redémarré, toujours en version {version}. Sauf réinstallation, la mise à jour a échoué.',
  notRestarted: 'Échec de l’opération : le routeur n’a pas redémarré.',
  signInToSee: 'Connectez-vous pour savoir si le routeur a redémarré.',
}
