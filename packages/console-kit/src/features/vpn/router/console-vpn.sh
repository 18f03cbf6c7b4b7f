#!/bin/sh
# Tells the console about its OpenVPN, PPTP and L2TP tunnels. While one of them carries all traffic, it also keeps
# name lookups and IPv6 from going around it. Only hotplug runs `up` and `down`: the console has no right to.

openvpn=console_vpn
run=/var/run/console-vpn
# Quad9 answers through a tunnel that names no DNS server, if the uplink's could be reached only beside it.
last_resort_dns=9.9.9.9

# device_to ADDRESS: by which a packet would leave. Nothing is sent.
device_to() {
	ip -4 route get "$1" 2>/dev/null | sed -n 's/.* dev \([^ ]*\).*/\1/p'
}

exit_device() { device_to 192.0.2.1; }

seconds() {
	cut -d. -f1 /proc/uptime
}

# only PATTERN WORDS: those that match it whole. They come from the server.
only() {
	printf '%s\n' "$2" | tr ' ' '\n' | grep -Ex "$1"
}

# set_dns LINES: gives them to each dnsmasq, in place of the last ones.
set_dns() {
	local folder file changed
	for folder in $(sed -n 's/^conf-dir=\([^,]*\).*/\1/p' /var/etc/dnsmasq.conf.* 2>/dev/null); do
		file=$folder/console-vpn.conf
		[ "$1" != "$(cat "$file" 2>/dev/null)" ] || continue
		if [ -n "$1" ]; then printf '%s\n' "$1" >"$file"; else rm "$file"; fi
		changed=1
	done
	[ -z "$changed" ] || /etc/init.d/dnsmasq restart >/dev/null 2>&1
}

uplink_dns() {
	sed -n 's/^nameserver \([0-9.]*\)$/\1/p' /tmp/resolv.conf.d/resolv.conf.auto 2>/dev/null
}

# through DEVICE SERVERS: those whose packets leave by it. It fails without one.
through() {
	local server
	for server in $(only '[0-9]{1,3}(\.[0-9]{1,3}){3}' "$2"); do
		[ "$(device_to "$server")" != "$1" ] || echo "$server"
	done | grep .
}

# dns_lines DEVICE: servers behind the tunnel answer all, but for the names that it needs to connect again.
dns_lines() {
	local servers name upstream
	servers=$(through "$1" "$(cat "$run/$1.dns")" || through "$1" "$(uplink_dns)" || echo $last_resort_dns)
	echo no-resolv
	printf 'server=%s\n' $servers
	for name in $(only '([A-Za-z0-9_-]+\.)*[A-Za-z][A-Za-z0-9-]*' "$(cat "$run/$1.names")" | sort -u); do
		for upstream in $(uplink_dns); do
			echo "server=/$name/$upstream"
		done
	done
}

allow_ipv6() {
	local priority
	for priority in 913 912 911 910; do
		ip -6 rule del priority $priority 2>/dev/null
	done
}

# Terminals lose IPv6's default route, and keep the tunnel's narrower ones. The router's own packets pass, as the
# tunnel may run over IPv6, and so may the uplink's IPv4: inside it with DS-Lite, or translated by its device.
stop_ipv6() {
	local uplink
	uplink=$(ip -4 route | sed -n 's/^default.* dev \([^ ]*\).*/\1/p' | head -n 1)
	allow_ipv6
	ip -6 rule add priority 910 iif lo lookup main
	[ -z "$uplink" ] || ip -6 rule add priority 911 iif "$uplink" lookup main
	ip -6 rule add priority 912 lookup main suppress_prefixlength 0
	ip -6 rule add priority 913 type unreachable
}

stops_ipv6() { ip -6 rule | grep -q '^913:'; }

# Has DNS and IPv6 follow whichever tunnel carries all traffic now.
follow() {
	local device
	device=$(exit_device)
	if [ -e "$run/$device.dns" ]; then
		stops_ipv6 || stop_ipv6
		set_dns "$(dns_lines "$device")"
	else
		allow_ipv6
		set_dns ''
	fi
}

state() {
	local address counters=/sys/class/net/$openvpn/statistics
	echo "exit $(exit_device)"
	if ip -6 route | grep -q '^default' && ! stops_ipv6; then echo ipv6 outside; fi
	case $(uci -q get openvpn.$openvpn.enabled) in 1 | on | true | yes | enabled) echo enabled 1 ;; esac
	# The profile has no persist-tun, so the device has an address just while the tunnel stands.
	address=$(ip -4 addr show dev $openvpn 2>/dev/null | sed -n 's/.*inet \([0-9.]*\).*/\1/p')
	[ -n "$address" ] || return 0
	echo "address $address"
	echo "received $(cat $counters/rx_bytes)"
	echo "sent $(cat $counters/tx_bytes)"
	[ ! -s $run/$openvpn ] || echo "uptime $(($(seconds) - $(cat $run/$openvpn)))"
}

case "$1" in
state)
	state
	;;
openvpn-log)
	logread -e $openvpn | grep -F "openvpn($openvpn)" | tail -n 80
	;;
ppp-log)
	logread | grep -E ' (pppd|pptp|xl2tpd)(\[[0-9]+\])?: | netifd: .*console_(pp|l2|vc)' | tail -n 80
	;;
up)
	# up DEVICE DNS_SERVERS SERVER_NAMES
	mkdir -p $run
	seconds >"$run/$2"
	echo "$3" >"$run/$2.dns"
	echo "$4" >"$run/$2.names"
	follow
	;;
down)
	# down DEVICE
	rm -f "$run/$2" "$run/$2.dns" "$run/$2.names"
	follow
	;;
*)
	echo "usage: $0 state | openvpn-log | ppp-log" >&2
	exit 1
	;;
esac
