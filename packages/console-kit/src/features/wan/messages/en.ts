import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('wan', {
  description: 'Internet by cable.',
  static: 'Static IP',
  primaryDns: 'First DNS',
  secondaryDns: 'Secondary DNS',
  concentrator: 'Access concentrator',
  service: 'Service name',
  lanOverlap: 'This subnet overlaps the LAN.',
  badGateway: 'Enter another address in the same subnet.',
  connecting: 'Connecting…',
  failed: 'PPPoE failed. Check the username, password and cable.',
  cellularOnly: 'This router has no WAN. It reaches the internet by SIM card.',
  accessPoint: 'This router has no WAN. It is an access point behind another router.',
})
