import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('portForwarding', {
  title: 'Port forwarding',
  description: 'Opens ports of a terminal to the internet.',
  name: 'Name',
  externalZone: 'External zone',
  externalPort: 'External port',
  internalZone: 'Internal zone',
  internalAddress: 'Internal IP',
  internalPort: 'Internal port',
  portHint: 'A port, or a range such as 8000:8100.',
  overlap: 'The external port overlaps with the enabled rule "{name:string}".',
  quote: 'The router takes no double quotes here.',
  rangeLength: 'Enter one port, or leave this empty.',
})
