import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('upnp', {
  title: 'UPnP',
  keywords: 'games console open port',
  description: 'Lets games and apps open ports by themselves.',
  switchOn: 'Switch on',
  switchOnWarning: 'Any program on your network can then open itself to the internet, without asking you.',
  openPorts: 'Open ports',
  empty: 'No terminal has opened a port.',
  terminal: 'Terminal',
  purpose: 'Opened for',
  closePort: 'Close port',
  closeWarning: 'What uses {name:string} is cut off. The terminal may open it again.',
  needsPackage: 'To list them, the router needs the package luci-app-upnp.',
})
