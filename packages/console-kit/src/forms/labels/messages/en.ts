import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('labels', {
  enable: 'Enable',
  on: 'On',
  off: 'Off',
  auto: 'Auto',
  none: 'None',
  any: 'any',
  status: 'Status',
  connected: 'Connected',
  disconnected: 'Not connected',
  username: 'Username',
  password: 'Password',
  ip: 'IP address',
  mac: 'MAC address',
  netmask: 'Subnet mask',
  gateway: 'Gateway',
  protocol: 'Protocol',
  channel: 'Channel',
  signal: 'Signal strength',
  onePerLine: 'One per line.',
  addTerminal: 'Add a known terminal',
})
