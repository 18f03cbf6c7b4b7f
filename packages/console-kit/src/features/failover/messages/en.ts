import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('failover', {
  title: 'Backup connection',
  uplink: 'Connection',
  duration: 'For',
  inUse: 'in use',
  noAnswer: 'No internet',
  onBackup: 'The backup {backup:string} is in use. {preferred:string}: {state:string}.',
  order: 'Order',
  description: 'The router uses the first that is connected.',
  moveUp: 'Move up',
  check: 'Skip a connection without internet',
  checkHint: 'Its IPv6 does not move along. IPv4 is used instead.',
  addresses: 'Addresses to ping',
  notRunning: 'mwan3 is not running.',
  foreign: 'mwan3 follows other rules until you save a change here.',
})
