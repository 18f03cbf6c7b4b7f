#!/bin/sh
# Tells the console about its OpenVPN, PPTP and L2TP tunnels. While one of them carries all traffic, it also keeps
# name lookups and IPv6 from going around it. Only hotplug runs `up` and `down`: the console has no right to.

openvpn=console_vpn
run=/var/run/console-vpn
# All of the IPv6 internet. A tunnel's own routes for it are narrower, or have a lower metric.
no_ipv6='unreachable 2000::/3 metric 4096'

# The device by which a packet for the internet would leave. Nothing is sent.
exit_device() {
	ip -4 route get 192.0.2.1 2>/dev/null | sed -n 's/.* dev \([^ ]*\).*/\1/p'
}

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

# dns_lines SERVERS NAMES: the tunnel's servers answer all, but for the names that it needs to connect again.
dns_lines() {
	local servers name upstream
	servers=$(only '[0-9]{1,3}(\.[0-9]{1,3}){3}' "$1") || return
	echo no-resolv
	printf 'server=%s\n' $servers
	for name in $(only '([A-Za-z0-9_-]+\.)*[A-Za-z][A-Za-z0-9-]*' "$2" | sort -u); do
		for upstream in $(sed -n 's/^nameserver \([0-9.]*\)$/\1/p' /tmp/resolv.conf.d/resolv.conf.auto 2>/dev/null); do
			echo "server=/$name/$upstream"
		done
	done
}

state() {
	local address counters=/sys/class/net/$openvpn/statistics
	echo "exit $(exit_device)"
	if ip -6 route | grep -q '^default' && ! ip -6 route | grep -q '2000::/[34]'; then echo ipv6 outside; fi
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
	# up DEVICE DNS_SERVERS SERVER_NAMES [SERVER_IPV6]
	mkdir -p $run
	seconds >"$run/$2"
	[ "$(exit_device)" = "$2" ] || exit 0
	echo "$2" >$run/carrier
	# A tunnel that runs over IPv6 itself would be cut.
	[ -n "$5" ] || ip -6 route replace $no_ipv6
	set_dns "$(dns_lines "$3" "$4")"
	;;
down)
	# down DEVICE
	rm -f "$run/$2"
	[ "$(cat $run/carrier 2>/dev/null)" = "$2" ] || exit 0
	rm $run/carrier
	ip -6 route del $no_ipv6 2>/dev/null
	set_dns ''
	;;
*)
	echo "usage: $0 state | openvpn-log | ppp-log" >&2
	exit 1
	;;
esac
