# The speed limits, as a part of console-nftables. What exceeds a limit is dropped, and the sender slows down.

RATE='[1-9][0-9]{0,6}'

# The burst is at least one packet of 64 kB, as the kernel may have joined several. None would pass otherwise.
limit_chain() {
	echo "chain $1 { limit rate over $2 kbytes/second burst 64 kbytes drop; }"
}

rules() {
	is_on console_qos enabled || return 0
	local learning='' limiting='' n=0 limit target upload download
	for limit in $(sections console_limit); do
		target=$(option "$limit" target "$IPV4(-$IPV4)?") &&
			upload=$(option "$limit" upload "$RATE") &&
			download=$(option "$limit" download "$RATE") || continue
		n=$((n + 1))
		limit_chain up$n "$upload"
		limit_chain down$n "$download"
		# A limit names IPv4 addresses. The MACs that use them lead to the same terminals' IPv6 addresses.
		echo "set macs$n { type ether_addr; size 1024; flags dynamic, timeout; timeout 1h; }"
		echo "set ipv6_$n { type ipv6_addr; size 4096; flags dynamic, timeout; timeout 1h; }"
		learning="$learning
			ip saddr $target fib saddr . iif oif exists update @macs$n { ether saddr }
			ether saddr @macs$n update @ipv6_$n { ip6 saddr }"
		limiting="$limiting
			ip saddr $target jump up$n
			ip daddr $target jump down$n
			ip6 saddr @ipv6_$n jump up$n
			ip6 daddr @ipv6_$n jump down$n"
	done
	[ $n = 0 ] || cat <<-EOF
		chain learning {
			type filter hook prerouting priority filter; $learning
		}
		chain limiting {
			type filter hook forward priority filter + 1; $limiting
		}
	EOF
}
