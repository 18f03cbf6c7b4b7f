import { defineFeature } from '../../manifest/feature'

export default defineFeature({
  id: 'cellular',
  tabs: [
    {
      route: '/network/net_type',
      section: 'network',
      order: 20,
      flag: 'net.net_cellular1',
      title: 'screens.cellular',
      component: './cellular-settings#CellularSettings',
      needs: ['cellularConnection'],
      search: { words: 'APN PIN SIM LTE', message: 'search.cellular' },
    },
    {
      route: '/network/sims',
      section: 'network',
      order: 30,
      flag: 'net.net_cellular2',
      title: 'screens.sims',
      component: './cellular-settings#CellularSettings',
      props: { variant: 'sims' },
      needs: ['cellularConnection'],
      only: 'webapi',
      alsoWith: 'cellular',
      search: { words: 'APN PIN SIM LTE', message: 'search.cellular' },
    },
    {
      route: '/network/imei',
      section: 'network',
      order: 110,
      flag: 'net.imei',
      title: 'screens.imei',
      component: './imei-settings#ImeiSettings',
      needs: ['modemIdentity'],
    },
  ],
  backends: { webapi: './webapi', openwrt: './openwrt' },
  rpcd: { uci: ['network'] },
})
