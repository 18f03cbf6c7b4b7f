import type { Screen } from './screen'

export const lanScreens: readonly Screen[] = [
  { route: '/network/lan', flag: 'net_lan', title: 'lan', component: 'LanSettings', needs: ['lanNetwork'] },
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
]
