import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const vpn: Translation<typeof messages> = {
  signIn: 'Connexion par',
  passphrase: 'Mot de passe de la clé privée',
  tlsMode: 'Protection TLS',
  tlsKey: 'Clé TLS',
  options: 'Autres options',
  missingFiles: 'Ajoutez encore ces fichiers ici : {names}',
  badLogin: 'Le serveur a refusé le nom d’utilisateur ou le mot de passe.',
  badPassphrase: 'Le mot de passe de la clé privée est incorrect.',
  unreachable: 'Le serveur ne répond pas.',
  expired: 'Un certificat a expiré, ou l’heure du routeur est incorrecte.',
  untrusted: 'Le certificat du serveur ne correspond pas au profil.',
  noCipher: 'Le serveur demande un autre chiffrement.',
  needsRestart: 'Redémarrez le routeur pour utiliser le nouveau paquet.',
  stopped: 'Le VPN ne peut pas démarrer avec ces paramètres.',
  pptpBroken: 'Le chiffrement de PPTP est cassé : d’autres peuvent lire votre trafic et votre mot de passe.',
  l2tpPlain: 'L2TP sans IPsec n’est pas chiffré : d’autres peuvent lire votre trafic.',
}
