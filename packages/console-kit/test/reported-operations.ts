/** The operations that devices of this family are publicly reported to answer. None was tried on hardware. */
export const reportedOperations: readonly string[] = `
  activate_ngrokc app_home bootflag change_password change_password_nocommit config_ss_redir config_ss_tunnel_dns
  config_ss_tunnel_server ddns_detection delete_static_dhcp enable_mptcp_set getAutoreboot getWiFi2 getWiFi5 get_4g
  get_4g_log get_ac_info get_ac_switch get_acl_rule get_acl_status get_arp get_cloud_login get_days_traffic get_ddns
  get_ddns_log get_ddns_stat get_dhcp_allocation get_dhcp_config get_disk get_dmz get_fw_setting get_gps get_imei
  get_l2tp_msg get_l2tp_sl_status get_l2tp_status get_lan_config get_lan_status get_log_list get_mac_blacklist
  get_mesh_topology get_module_signal get_module_status get_mptcp_info get_n2n get_n2n_status get_nat_acceleration
  get_netwatchdog get_network_topology get_ntp get_openvpn_msg get_openvpn_status get_parents_ctrl_rule
  get_parents_ctrl_status get_port get_pppoe_status get_pptp_msg get_pptp_sl_status get_pptp_status get_qos
  get_qos_status get_redirect_dnat get_samba_info get_ss_dns get_ss_redir get_ss_tunnel_info get_static_dhcp
  get_static_route get_sys_version get_system_status get_ttl get_voice get_wan_config get_wan_status get_wan_traffic
  get_web_msg get_wifi_apclient_config get_wifi_apclient_status get_wifi_client get_wifi_guest get_wifi_guest5
  get_wifi_power guide_commit home_json language_get language_set login logout long_link mesh_botton
  online_upgrade_apply online_upgrade_check pppoe_detection pppoe_disconnect pppoe_reconnect reboot
  refresh_days_traffic reset search_ctcode_and_channals send_at setAutoreboot setWiFi2 setWiFi2_nocommit setWiFi5
  setWiFi5_nocommit set_4g set_4g_sim set_ac_info set_ac_switch set_acl_rule set_acl_status set_cloud_login set_ddns
  set_dhcp_config set_disk set_dmz set_fw_setting set_imei set_l2tp set_lan_config set_mac_blacklist set_n2n
  set_nat_acceleration set_netwatchdog set_ntp set_openvpn set_parents_ctrl_rule set_parents_ctrl_status set_port
  set_pptp set_qos set_qos_status set_redirect_dnat set_samba_info set_samba_status set_static_dhcp set_static_route
  set_ttl set_voice set_wan_config set_wan_config_nocommit set_wifi_apclient set_wifi_client set_wifi_guest
  set_wifi_guest5 set_wifi_power setbootflag site_survey sysupgrade_backup sysupgrade_backup_execute
  sysupgrade_backup_upload sysupgrade_execute sysupgrade_upload_file test_nslookup test_ping test_traceroute
  test_wget url_upgrade
`
  .trim()
  .split(/\s+/)
