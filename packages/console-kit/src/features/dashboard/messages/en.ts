import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('dashboard', {
  internet: 'Internet',
  router: 'Router',
  terminals: 'Terminals',
  online: 'Online',
  offline: 'Offline',
  cable: 'Cable',
  cellular: '3G/4G/5G',
  wifi: '{band:string}G WiFi',
  operator: 'Operator',
  simNumber: 'SIM number',
  model: 'Model',
  noSim: 'No SIM card was found.',
  noSignal: 'There is no cellular signal.',
  noAddress: 'The router has no address from your provider.',
  noRoute: 'The router has an address, but does not reach the internet.',
  settings: 'Settings',
  accessPoint: 'Access point',
  notRunning: 'Not running',
  starting: 'Starting',
})
