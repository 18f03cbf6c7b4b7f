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
      needs: ['upnpSwitch'],
      search: { words: 'NAT-PMP PCP', message: 'upnp.keywords' },
    },
  ],
  backends: { openwrt: './openwrt' },
  rpcd: {
    uci: ['upnpd'],
    read: { ubus: { 'luci.upnp': ['get_status'] }, file: { '/var/run/miniupnpd.leases': ['read'] } },
    write: { ubus: { 'luci.upnp': ['delete_rule'] } },
  },
})
