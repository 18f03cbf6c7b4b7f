import type { Translation } from '../../../i18n/messages'
import type { messages } from './en'

export const cellular: Translation<typeof messages> = {
  description: 'Internet per SIM-Karte.',
  cellularFirst: '4G bevorzugen',
  preferredModule: 'Bevorzugtes Modul',
  module: 'Modul {number}',
  preferredSim: 'Bevorzugte SIM',
  autoSwitchSim: 'SIM bei Trennung wechseln',
  autoApn: 'APN automatisch ausfüllen',
  country: 'Land',
  carrier: 'Netzbetreiber',
  dialMethod: 'Einwahlmethode',
  dialNumber: 'Einwahlnummer',
  characters: 'Verwenden Sie nur {allowed}',
  digits: 'Geben Sie {count} Ziffern ein.',
  sendPin: 'PIN senden',
  pinWarning: 'Drei falsche PINs sperren die SIM-Karte.',
  imeiDescription: 'Die Kennung des Moduls im Netz.',
  checkDigit: 'Die Prüfziffer ist falsch.',
  changeImei: 'IMEI ändern',
  imeiWarning: 'Das ist in manchen Ländern gesetzlich beschränkt.',
}
