# Refuses IPv6 towards an uplink that mwan3 has left, as a part of console-nftables. Terminals then use IPv4 at once.
#
# mwan3 cannot move IPv6 to another uplink: a terminal's address is from the first provider's range, and the second
# drops such packets.

# The console's uplinks that have the state $1 in mwan3's routing.
uplinks_that_are() {
	local member name
	for member in $(uci -q get mwan3.console_order.use_member); do
		name=$(uci -q get "mwan3.$member.interface")
		! grep -qsx "$1" "/var/run/mwan3/iface_state/$name" || echo "$name"
	done
}

# Each in quotes and with a comma. An interface that is down has none.
devices_of() {
	local name
	for name; do ifstatus "$name" 2>/dev/null | sed -nE 's/.*"l3_device": *("[A-Za-z0-9_.-]+").*/\1,/p'; done
}

rules() {
	local dead working
	# While mwan3 stops, its states are still there.
	[ "$MWAN3_SHUTDOWN" != 1 ] && [ "$(uci -q get mwan3.console_all.use_policy)" = console_order ] || return 0
	# The rule names a family where the owner has mwan3 steer IPv6.
	[ -z "$(uci -q get mwan3.console_all.family)" ] || return 0
	# Where pings are filtered, every uplink fails them, and none is left.
	working=$(devices_of $(uplinks_that_are online))
	[ -n "$working" ] || return 0
	dead=$(devices_of $(uplinks_that_are offline) | grep -vxF "$working" | tr -d '\n')
	[ -z "$dead" ] || cat <<-EOF
		chain dead_uplink {
			ct direction reply return
			meta l4proto tcp reject with tcp reset
			reject with icmpv6 no-route
		}
		chain forwarded {
			type filter hook forward priority filter - 1;
			oifname { $dead } meta nfproto ipv6 goto dead_uplink
		}
		# The router's own, such as a question to the provider's name server. It still keeps its address and prefix.
		chain sent {
			type filter hook output priority filter - 1;
			oifname { $dead } ip6 daddr 2000::/3 meta l4proto { tcp, udp } th dport != 547 goto dead_uplink
		}
	EOF
}
