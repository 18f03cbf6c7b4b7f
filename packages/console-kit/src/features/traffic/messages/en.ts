import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('traffic', {
  title: 'Real-time WAN traffic',
  upstream: 'Upstream',
  downstream: 'Downstream',
})
