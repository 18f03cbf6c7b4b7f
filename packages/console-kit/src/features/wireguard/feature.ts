import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'wireguard',
  requires: ['nftables', 'neighbours', 'ddns'],
  tabs: [
    {
      route: '/service/wireguard',
      section: 'service',
      order: 25,
      flag: 'srv.wireguard',
      title: 'wireguard.title',
      component: './wireguard-settings#WireguardSettings',
      needs: ['wireguardProfiles', 'wireguardServer', 'wanStatus'],
      search: { words: 'VPN', message: 'wireguard.killSwitch' },
    },
  ],
  cards: [{ id: 'wireguard', component: './wireguard-card#WireguardCard', wide: true, first: true, lazy: true }],
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'wireguard-tools', file: '/usr/bin/wg' }],
  routerFiles: [
    { path: '/usr/libexec/console-nftables.d/wireguard.sh', source: './router/rules.sh' },
    { path: '/usr/libexec/console-wireguard', source: './router/console-wireguard.sh' },
    { path: '/etc/init.d/console-wireguard', source: './router/service.sh', isService: true },
  ],
  rpcd: {
    uci: ['network', 'firewall'],
    read: {
      file: {
        '/usr/libexec/console-nftables state wireguard': ['exec'],
        '/usr/libexec/console-wireguard status': ['exec'],
      },
    },
    onlyReads: ['neighbours', 'ddns'],
  },
})
