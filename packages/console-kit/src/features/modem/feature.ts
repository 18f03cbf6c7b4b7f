import { defineFeature } from '../../manifest/feature'

const script = (...methods: string[]) => ({ ubus: { 'console-modem': methods } })

export default defineFeature({
  id: 'modem',
  requires: ['cellular', 'modem-manager', 'modem-signal'],
  tabs: [
    {
      route: '/network/modem',
      section: 'network',
      order: 35,
      flag: 'net.modem',
      title: 'modem.title',
      component: './modem-page#ModemPage',
      needs: ['modemDetails'],
      search: { words: 'RSRP RSRQ SINR LTE 5G SIM PIN PUK IMEI ICCID', message: 'modem.keywords' },
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  routerFiles: [
    { path: '/usr/libexec/rpcd/console-modem', source: './router/console-modem.sh', isService: true },
    { path: '/usr/libexec/console/modem-slots.sh', source: './router/slots.sh' },
    { path: '/etc/hotplug.d/iface/90-console-modem', source: './router/hotplug.sh' },
  ],
  rpcd: {
    uci: ['network'],
    byResource: {
      watchReception: { write: script('watch') },
      scanOperators: { write: script('scan') },
      setModemNetwork: { write: script('setNetwork') },
      sendSimCode: { write: script('sendCode') },
      switchSim: { write: script('setSlot') },
    },
  },
})
