import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'vpn-ppp',
  completes: 'tunnel',
  requires: ['vpn'],
  backends: { openwrt: './openwrt' },
  checks: './checks',
  packages: [
    { name: 'ppp-mod-pptp', file: '/etc/ppp/options.pptp', routes: ['/service/pptp', '/service/vpn'] },
    { name: 'xl2tpd', file: '/usr/sbin/xl2tpd', routes: ['/service/l2tp', '/service/vpn'] },
  ],
  routerFiles: [{ path: '/etc/hotplug.d/iface/90-console-vpn', source: './router/hotplug.sh' }],
  rpcd: { uci: ['network', 'firewall'], read: { file: { '/usr/libexec/console-vpn ppp-log': ['exec'] } } },
})
