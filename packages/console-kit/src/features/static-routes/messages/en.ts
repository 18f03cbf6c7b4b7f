import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('staticRoutes', {
  title: 'Static routes',
  description: 'Fixed routes to other networks.',
  interface: 'Interface',
  target: 'Host or network IP',
  metric: 'Metric',
  hostBits: 'Enter {network:string}, or the mask 255.255.255.255 for one host.',
})
