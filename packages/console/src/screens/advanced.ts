import type { Screen } from './screen'

export const advancedScreens: readonly Screen[] = [
  {
    route: '/advanced/security',
    flag: 'adv_firewall_general',
    title: 'firewall',
    component: 'FirewallSettings',
    needs: ['firewall'],
  },
  { route: '/advanced/dmz_host', flag: 'adv_dmz', title: 'dmz', component: 'DmzSettings', needs: ['dmz'] },
  { route: '/advanced/ddns', flag: 'adv_ddns', title: 'ddns', component: 'DdnsSettings', needs: ['ddns'] },
  {
    route: '/advanced/dispatch',
    flag: 'adv_router_nat',
    title: 'portForwarding',
    component: 'PortForwardSettings',
    needs: ['portForwards'],
  },
  {
    route: '/advanced/black_list',
    flag: 'black_list',
    title: 'blacklist',
    component: 'MacBlacklistSettings',
    needs: ['macBlacklist'],
  },
  {
    route: '/advanced/netwatchdog',
    flag: 'adv_netwatchdog',
    title: 'watchdog',
    component: 'WatchdogSettings',
    needs: ['watchdog'],
  },
  {
    route: '/advanced/parent',
    flag: 'adv_parent',
    title: 'parental',
    component: 'ParentalSettings',
    needs: ['parentalRules'],
  },
  { route: '/advanced/acl', flag: 'adv_acl', title: 'acl', component: 'AclSettings', needs: ['aclRules'] },
  {
    route: '/advanced/url_filter',
    flag: 'url_filter',
    title: 'urlFilter',
    component: 'DomainFilterSettings',
    needs: ['domainFilter'],
  },
]
