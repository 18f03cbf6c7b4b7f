# The data plan's cut-off, as a part of console-nftables. The kernel counts down what is left between two runs.

# Time, names and addresses: without them, the router would never learn that the next period has begun.
UPKEEP='{ 53, 67, 123, 547 }'

rules() {
	local verdict device left quota=''
	verdict=$(/usr/libexec/console-usage verdict) || return
	[ -n "$verdict" ] || return 0
	device=${verdict% *} left=${verdict#* }
	[ "$left" = 0 ] || quota="quota over $left bytes"
	cat <<-EOF
		chain metered {
			$quota reject
		}
		chain own {
			icmpv6 type { nd-router-solicit, nd-router-advert, nd-neighbor-solicit, nd-neighbor-advert } accept
			goto metered
		}
		chain forward {
			type filter hook forward priority filter + 2;
			iifname "$device" goto metered
			oifname "$device" goto metered
		}
		chain input {
			type filter hook input priority filter + 2;
			udp sport $UPKEEP accept
			meta l4proto tcp ct direction original accept
			iifname "$device" goto own
		}
		chain output {
			type filter hook output priority filter + 2;
			udp dport $UPKEEP accept
			meta l4proto tcp ct direction reply accept
			oifname "$device" goto own
		}
	EOF
}

# A flow that NAT acceleration has taken over passes no chain. OpenWrt's kernel forgets all flows on this word.
changed() {
	nft list chain inet console_usage metered | grep -q quota && return
	! is_on '@defaults[0]' flow_offloading || echo f >/proc/net/nf_conntrack
}
