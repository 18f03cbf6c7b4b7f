import type { Screen } from './screen'

export const advancedScreens: readonly Screen[] = [
  { route: '/advanced/acl', flag: 'adv_acl', title: 'acl', component: 'AclSettings', needs: ['aclRules'] },
]
