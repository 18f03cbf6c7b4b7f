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
  { route: '/network/lan', flag: 'net_lan', title: 'lan', component: 'LanSettings', needs: ['lanNetwork'] },
  { route: '/network/ipv6', flag: 'net_ipv6', title: 'ipv6', component: 'Ipv6Settings', needs: ['ipv6Network'] },
  { route: '/network/dhcp', flag: 'net_dhcp', title: 'dhcp', component: 'DhcpSettings', needs: ['dhcpServer'] },
  {
    route: '/network/router',
    flag: 'net_static_router',
    title: 'routes',
    component: 'StaticRouteSettings',
    needs: ['staticRoutes'],
  },
  {
    route: '/network/terminal',
    flag: 'net_clients',
    title: 'terminals',
    component: 'TerminalList',
    needs: ['terminals'],
  },
  { route: '/network/qos', flag: 'net_qos', title: 'qos', component: 'QosSettings', needs: ['qosRules'] },
  {
    route: '/network/nat',
    flag: 'net_accelerate',
    title: 'nat',
    component: 'NatAccelerationSettings',
    needs: ['natAcceleration'],
  },
  { route: '/network/imei', flag: 'imei', title: 'imei', component: 'ImeiSettings', needs: ['modemIdentity'] },
  { route: '/network/ttl', flag: 'ttl', title: 'ttl', component: 'TtlSettings', needs: ['fixedTtl'] },
]
