import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('cellular', {
  description: 'Internet by SIM card.',
  cellularFirst: '4G first',
  preferredModule: 'Module priority',
  module: 'Module {number:number}',
  preferredSim: 'Preferred SIM',
  autoSwitchSim: 'Switch SIM on disconnect',
  autoApn: 'APN auto fill',
  country: 'Country',
  carrier: 'ISP',
  dialMethod: 'Dial method',
  dialNumber: 'Connection number',
  characters: 'Use only {allowed:string}',
  digits: 'Enter {count:string} digits.',
  sendPin: 'Send PIN',
  pinWarning: 'Three wrong PINs lock the SIM card.',
  imeiDescription: 'Identifies the module on the network.',
  checkDigit: 'The check digit is wrong.',
  changeImei: 'Change IMEI',
  imeiWarning: 'This is restricted by law in some countries.',
})
