import type { Screen } from './screen'

export const networkScreens: readonly Screen[] = [
  { route: '/network/wan', flag: 'net_wan', title: 'wan', component: 'WanSettings', needs: ['wanConnection'] },
  {
    route: '/network/net_type',
    flag: 'net_cellular1',
    title: 'cellular',
    component: 'CellularSettings',
    needs: ['cellularConnection'],
  },
  {
    route: '/network/sims',
    flag: 'net_cellular2',
    title: 'sims',
    component: 'CellularSettings',
    props: { variant: 'sims' },
    needs: ['cellularConnection'],
  },
  { route: '/network/ipv6', flag: 'net_ipv6', title: 'ipv6', component: 'Ipv6Settings', needs: ['ipv6Network'] },
  { route: '/network/imei', flag: 'imei', title: 'imei', component: 'ImeiSettings', needs: ['modemIdentity'] },
  { route: '/network/ttl', flag: 'ttl', title: 'ttl', component: 'TtlSettings', needs: ['fixedTtl'] },
]
