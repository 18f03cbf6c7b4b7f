import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('privateUplink', {
  unreachable:
    'The uplink address {address:string} is private or carrier NAT, so the internet cannot reach this router.',
})
