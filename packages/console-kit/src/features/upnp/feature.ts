import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'upnp',
  requires: ['neighbours'],
  tabs: [
    {
      route: '/advanced/upnp',
      section: 'advanced',
      order: 45,
      flag: 'adv.upnp',
      title: 'upnp.title',
      component: './upnp-settings#UpnpSettings',
      needs: ['upnpSwitch', 'wanStatus'],
      search: { words: 'NAT-PMP PCP', message: 'upnp.keywords' },
    },
  ],
  backends: { openwrt: './openwrt' },
  packages: [
    { name: 'miniupnpd-nftables', file: '/usr/sbin/miniupnpd' },
    { name: 'luci-app-upnp', file: '/usr/share/rpcd/acl.d/luci-app-upnp.json', extra: true },
  ],
  rpcd: {
    uci: ['upnpd'],
    read: { ubus: { 'luci.upnp': ['get_status'] }, file: { '/var/run/miniupnpd.leases': ['read'] } },
    byResource: { removeUpnpMapping: { write: { ubus: { 'luci.upnp': ['delete_rule'] } } } },
  },
})
