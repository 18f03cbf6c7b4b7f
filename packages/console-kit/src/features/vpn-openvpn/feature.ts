import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'vpn-openvpn',
  completes: 'openvpn',
  requires: ['vpn'],
  backends: { openwrt: './openwrt' },
  packages: [{ name: 'openvpn-openssl', file: '/etc/init.d/openvpn' }],
  routerFiles: [{ path: '/etc/hotplug.d/openvpn/90-console-vpn', source: './router/hotplug.sh' }],
  rpcd: {
    uci: ['openvpn', 'firewall'],
    read: {
      file: {
        '/etc/openvpn/console-[ab].ovpn': ['read'],
        '/usr/libexec/console-vpn openvpn-log': ['exec'],
      },
    },
    write: { file: { '/etc/openvpn/console-[ab].ovpn': ['write'] } },
  },
})
