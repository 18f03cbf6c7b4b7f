import type { Screen } from './screen'

export const advancedScreens: readonly Screen[] = [
  {
    route: '/advanced/dispatch',
    flag: 'adv_router_nat',
    title: 'portForwarding',
    component: 'PortForwardSettings',
    needs: ['portForwards'],
  },
  { route: '/advanced/acl', flag: 'adv_acl', title: 'acl', component: 'AclSettings', needs: ['aclRules'] },
]
