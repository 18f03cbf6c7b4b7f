import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('mesh', {
  title: 'Mesh',
  description: 'Several routers form one network.',
  pair: 'Pair a router',
  pairing: 'Now press the mesh button on the other router.',
  detached: 'Link unknown',
  notPaired: 'No router was added.',
})
