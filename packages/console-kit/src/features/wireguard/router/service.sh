#!/bin/sh /etc/rc.common
# procd runs this again after each change of the three files, and so also after a rollback.

USE_PROCD=1

helper=/usr/libexec/console-wireguard
dns_file=/var/run/console-wireguard/dnsmasq.conf

# The console's package calls these two, also at every start of the router, so there is no link in /etc/rc.d.
enable() { start; }
disable() { stop; }

start_service() {
	$helper follow
	[ "$(uci -q get firewall.console_wireguard.enabled)" = 1 ] || return 0

	procd_open_instance watch
	procd_set_param command $helper watch
	procd_set_param respawn 3600 5 0
	procd_close_instance

	$helper dns >$dns_file || return 0
	procd_open_instance dns
	procd_set_param command /usr/sbin/dnsmasq --keep-in-foreground --conf-file=$dns_file --pid-file --user=dnsmasq
	procd_set_param file $dns_file
	procd_set_param respawn 3600 5 0
	procd_close_instance
}

service_triggers() {
	procd_add_reload_trigger network firewall dhcp
}
