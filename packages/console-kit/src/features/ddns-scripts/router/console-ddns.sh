#!/bin/sh
# A running updater of ddns-scripts never reads its settings again. This has procd restart it whenever /etc/config/ddns
# changes, so it follows a save and its rollback alike, with the console closed. It also moves the console's
# account to whichever uplink is in use.

self=/usr/libexec/console-ddns
account=console_ddns

# ddns-scripts reads this folder, which is in memory, on top of its file.
state() { uci -q -P /var/state "$@"; }

# mwan3 leaves the route of a dead uplink in place, so its word counts first.
uplink_device() {
	local member name device
	if [ "$(uci -q get mwan3.console_all.use_policy)" = console_order ]; then
		for member in $(uci -q get mwan3.console_order.use_member); do
			name=$(uci -q get "mwan3.$member.interface")
			grep -qsx online "/var/run/mwan3/iface_state/$name" && network_get_device device "$name" &&
				echo "$device" && return
		done
	fi
	ip -4 route | sed -n 's/^default.* dev \([^ ]*\).*/\1/p' | head -n 1
}

# Of the interfaces on that device, the one with the IPv4 address. A modem may have it on a second one.
uplink() {
	local device name address
	. /lib/functions/network.sh
	device=$(uplink_device)
	for name in $(ubus call network.interface dump | jsonfilter -e "@.interface[@.l3_device='$device'].interface"); do
		network_get_ipaddr address "$name" && echo "$name" && return
	done
	return 1
}

# Succeeds if it has moved the account.
move_account() {
	local name
	[ "$(uci -q get ddns.$account.enabled)" = 1 ] && name=$(uplink) || return 1
	[ "$name" != "$(state get ddns.$account.ip_network)" ] || return 1
	state revert ddns.$account
	state set "ddns.$account.ip_network=$name"
	state set "ddns.$account.interface=$name"
}

case "$1" in
enable)
	ubus call service set '{ "name": "console-ddns", "triggers": [
		["config.change", ["if", ["eq", "package", "ddns"], ["run_script", "'$self'", "restart"]], 1000]
	] }'
	;;
disable)
	ubus call service delete '{ "name": "console-ddns" }' 2>/dev/null || true
	state revert ddns.$account || true
	;;
follow)
	# A new updater ends the one before it.
	if move_account && /etc/init.d/ddns enabled; then
		/usr/lib/ddns/dynamic_dns_updater.sh -v 0 -S $account -- start >/dev/null 2>&1 &
	fi
	;;
restart)
	[ -x /etc/init.d/ddns ] || exit 0
	# Its own restart stops only the sections that are still in the file, and a rollback may have taken one out.
	for pid in $(cat /var/run/ddns/*.pid 2>/dev/null); do
		! grep -qs dynamic_dns_updater "/proc/$pid/cmdline" || kill "$pid"
	done
	# Without the time of its last update it sends one at once, which shows whether the new account works.
	rm -f /var/run/ddns/*.update
	state revert ddns.$account
	move_account
	/etc/init.d/ddns restart
	;;
*)
	echo "usage: $self enable | disable | follow | restart" >&2
	exit 1
	;;
esac
