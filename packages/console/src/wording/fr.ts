import type { Strings } from '@router/console-kit'

export const fr: Strings = {
  account: {
    shortPassword: 'Au moins 5 caractères.',
    passwordsDiffer: 'Les nouveaux mots de passe diffèrent.',
    wrongPassword: 'Identifiant ou mot de passe incorrect.',
    networkError: 'Le routeur ne répond pas. Vérifiez la connexion.',
  },
  acl: {
    direction: 'Sens',
    lockOutWarning:
      'Cela peut bloquer l’accès à cette console. Il faudrait alors effacer tous les paramètres pour le rétablir.',
    title: 'Règles d’accès',
  },
  captivePortal: {
    description: 'Les utilisateurs du WiFi doivent d’abord s’identifier.',
    server: 'Serveur de connexion',
    title: 'Page de connexion WiFi',
  },
  cellular: {
    cellularFirst: 'Préférer le mobile au câble',
  },
  cloud: {
    wrongPassword: 'Identifiant ou mot de passe incorrect.',
  },
  dashboard: {
    cellular: 'Internet mobile',
  },
  errors: {
    unreachable: 'Le routeur ne répond pas. Vérifiez la connexion.',
    failed: 'Cela n’a pas fonctionné',
  },
  firewall: {
    blockPing: 'Bloquer le ping venant d’Internet',
  },
  flow: {
    title: 'Consommation de données',
  },
  lan: {
    wanOverlap: 'Ce sous-réseau chevauche celui de la connexion Internet.',
  },
  problems: {
    shortWifiPassword: 'Au moins 8 caractères.',
  },
  qos: {
    excluded: 'Les limites de débit et l’accélération NAT ne peuvent pas être activées ensemble.',
    title: 'Limites de débit',
  },
  restart: {
    notRestarted: 'Le routeur n’a pas redémarré.',
    reset: 'Effacer tous les paramètres',
    resetWarning: 'Tous les paramètres seront effacés, y compris le nom du WiFi et les mots de passe.',
    resetting: 'Effacement des paramètres, veuillez patienter',
    wasReset: 'Tous les paramètres ont été effacés',
  },
  screens: {
    acl: 'Règles d’accès',
    cellular: 'Internet mobile',
    flow: 'Consommation de données',
    portal: 'Page de connexion WiFi',
    power: 'Puissance WiFi',
    qos: 'Limites de débit',
    survey: 'Réseaux à proximité',
    wan: 'Internet par câble',
  },
  search: {
    backup: 'effacer tous les paramètres réinitialiser usine',
    cellular: 'modem 4G 5G',
    qos: 'vitesse bande passante',
    terminals: 'téléphone ordinateur',
    wifi: 'nom du réseau mot de passe canal',
  },
  shell: {
    networkError: 'Le routeur ne répond pas. Vérifiez la connexion.',
  },
  survey: {
    description: 'Le WiFi autour de vous, par canal.',
    title: 'Réseaux à proximité',
  },
  traffic: {
    title: 'Trafic Internet actuel',
  },
  ui: {
    succeeded: 'Enregistré',
  },
  wan: {
    accessPoint: 'Ce routeur n’a pas sa propre connexion Internet. C’est un point d’accès derrière un autre routeur.',
    cellularOnly: 'Ce routeur n’a pas d’Internet par câble. Il se connecte par carte SIM.',
    description: 'Comment le routeur se connecte par câble.',
  },
  warnings: {
    aclRules: 'Règles d’accès',
    offLink: 'La passerelle n’est pas dans le sous-réseau de la connexion Internet.',
    qosRules: 'Limites de débit',
    wanConnection: 'Internet par câble',
  },
  watchdog: {
    preferCellular: 'Préférer le mobile au câble',
  },
  wifi: {
    hidden: 'Masquer le nom du réseau',
    ssid: 'Nom du réseau',
  },
  wifiPower: {
    title: 'Puissance WiFi',
  },
}
