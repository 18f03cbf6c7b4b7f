import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const cellular: Translation<typeof messages> = {
  description: 'Internet par carte SIM.',
  cellularFirst: '4G prioritaire',
  preferredModule: 'Module prioritaire',
  module: 'Module {number}',
  preferredSim: 'SIM prioritaire',
  autoSwitchSim: 'Changer de SIM en cas de coupure',
  autoApn: 'APN automatique',
  country: 'Pays',
  carrier: 'Opérateur',
  dialMethod: 'Mode de connexion',
  dialNumber: 'Numéro d’appel',
  characters: 'Utilisez uniquement {allowed}',
  digits: 'Saisissez {count} chiffres.',
  sendPin: 'Envoyer le PIN',
  pinWarning: 'Trois PIN incorrects bloquent la carte SIM.',
  imeiDescription: 'Identifie le module sur le réseau.',
  checkDigit: 'Le chiffre de contrôle est incorrect.',
  changeImei: 'Modifier l’IMEI',
  imeiWarning: 'La loi restreint cette opération dans certains pays.',
}
