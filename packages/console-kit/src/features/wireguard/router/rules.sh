# WireGuard, as a part of console-nftables. It marks what is to go through the provider's tunnel. The routing rules in
# /etc/config/network then give a marked packet no other way out.

MARK=0x10000000
TUNNEL=console_wg
DNS_PORT=5354
WORD='[A-Za-z0-9_.*-]+'

# The devices of the zones that face the internet, each quoted and followed by a comma.
# `fw4 zone` would wait for the lock that fw4 holds while it runs this.
outer_devices() {
	local zone network
	for zone in $(sections zone); do
		is_on "$zone" masq || option "$zone" network "(.* )?$TUNNEL( .*)?" >/dev/null || continue
		option "$zone" device '.+' | tr ' ' '\n'
		for network in $(option "$zone" network '[A-Za-z0-9_ ]+'); do
			ubus -t 2 call "network.interface.$network" status 2>/dev/null | jsonfilter -q -e @.l3_device
		done
	done | grep -Ex "$WORD" | grep -vx $TUNNEL | sort -u | sed 's/.*/"&",/' | tr -d '\n'
}

client_rules() {
	local whose='' macs
	if is_on console_wireguard only_chosen; then
		# A list that cannot be read sends everybody through the tunnel, and not nobody.
		macs=$(option console_wireguard mac "$MAC( $MAC)*") && whose="ether saddr { $(echo "$macs" | tr ' ' ,) }"
	fi
	# Senders are told by what they are not, so that a network which has only just come up is covered too.
	# Replies keep their way, for port forwards. console-wireguard fills `pause` while traffic may go around the tunnel.
	cat <<-EOF
		chain pause {
		}
		chain marking {
			type filter hook prerouting priority mangle + 5
			ct direction reply accept
			iifname $TUNNEL drop
			iifname { $outer } accept
			jump pause
			$whose meta mark set meta mark | $MARK
		}
		chain leaving {
			type nat hook postrouting priority srcnat - 5
			oifname $TUNNEL masquerade
		}
	EOF
	[ -z "$(option console_wireguard dns '.+')" ] || cat <<-EOF
		chain names {
			type nat hook prerouting priority dstnat - 5
			meta mark & $MARK != 0 fib daddr type local meta l4proto { tcp, udp } th dport 53 redirect to :$DNS_PORT
		}
	EOF
	# The routing rules still let a packet reach the uplink's own subnet, where a modem would answer DNS.
	is_on console_wireguard carries_all && is_on console_wireguard kill_switch 1 && cat <<-EOF
		chain kill_switch {
			type filter hook forward priority filter - 5
			meta mark & $MARK != 0 oifname { $outer } reject with icmpx admin-prohibited
		}
	EOF
}

rules() {
	local port outer
	is_on console_wireguard enabled || option console_wgs dest_port '.+' >/dev/null || return 0
	outer="$(outer_devices) \"lo\""
	is_on console_wireguard enabled && client_rules
	# The first translation of a connection counts, so this one keeps the server's port from a DMZ.
	port=$(option console_wgs dest_port '[0-9]{1,5}') && cat <<-EOF
		chain server_port {
			type nat hook prerouting priority dstnat - 5
			meta nfproto ipv4 iifname { $outer } fib daddr type local udp dport $port redirect
		}
	EOF
	return 0
}
