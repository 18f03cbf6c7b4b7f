import { defineMessages } from '../../../i18n/messages'

export const messages = defineMessages('vpnStatus', {
  all: 'All traffic goes through the VPN.',
  some: 'Some traffic goes through the VPN.',
  blocked: 'Traffic for the VPN is blocked.',
  bypassed: 'Traffic goes out without the VPN.',
})
