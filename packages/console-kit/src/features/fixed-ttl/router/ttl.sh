# One TTL and hop limit for what leaves towards the internet, as a part of console-nftables.

HOPS='25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]?'

# fw4 knows which devices a zone has now, and reloads when an uplink comes up. Its own matches are taken over.
leaving_by() {
	nft list chain inet fw4 output | sed -n "s/^[[:space:]]*\(.*\) jump output_$1\( comment .*\)\{0,1\}\$/\1 jump fixing/p"
}

rules() {
	is_on console_ttl enabled || return 0
	local hops zones zone
	hops=$(option console_ttl hops "$HOPS") && zones=$(option console_ttl zones '[A-Za-z0-9_ -]+') || return 1
	# Neighbour discovery is valid only with 255, and what is for this link alone has limits of its own.
	cat <<-EOF
		chain fixing {
			icmpv6 type { nd-router-solicit, nd-router-advert, nd-neighbor-solicit, nd-neighbor-advert, nd-redirect } return
			ip6 daddr { fe80::/10, ff00::/8 } return
			ip daddr 224.0.0.0/4 return
			ip ttl set $hops
			ip6 hoplimit set $hops
		}
		chain leaving {
			type filter hook postrouting priority mangle;
			$(for zone in $zones; do leaving_by "$zone"; done)
		}
	EOF
}
