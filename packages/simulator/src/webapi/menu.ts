import type { Profile } from '../router'

const FLAGS = {
  net: 'net_wan net_cellular1 net_cellular2 net_lan net_ipv6 net_dhcp net_static_router net_clients net_qos net_accelerate imei ttl',
  wifi: 'wifi_2 wifi_5 wifi_guest wifi_signal wifi_scan wifison',
  adv: 'adv_firewall_general adv_dmz adv_ddns adv_router_nat adv_netwatchdog adv_parent adv_acl black_list url_filter',
  srv: 'srv_cloud_login srv_cloud_control srv_client_pptp srv_client_l2tp srv_storage srv_samba srv_mount pptp l2tp openvpn srv_dispatch speech',
  mgnt: 'mgnt_sysupgrade mgnt_backup_restore mgnt_system mgnt_log reboot flow_info',
  tool: 'tool_diagnose tool_site_survey',
}

const LACKING: Record<Profile, string[]> = {
  full: [],
  'no-modem': ['net_cellular1', 'net_cellular2', 'imei', 'ttl'],
  '2.4g-only': ['wifi_5'],
}

/** The content of `menu_conf.json`: groups of flags. */
export type MenuFile = Record<string, Record<string, unknown>>

export const menuOf = (profile: Profile): MenuFile => ({
  config: { show_zh: 1, online_upgrade: 1, fail_max: 10 },
  ...Object.fromEntries(
    Object.entries(FLAGS).map(([group, flags]) => [
      group,
      Object.fromEntries(flags.split(' ').map((flag) => [flag, LACKING[profile].includes(flag) ? 0 : 1])),
    ]),
  ),
})
