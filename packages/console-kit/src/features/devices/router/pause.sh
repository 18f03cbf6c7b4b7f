# Pauses and bedtimes, as a part of console-nftables. fw4 accepts established connections before it looks at its rules,
# so these come first and end them too. They are also all that enforces a pause with an end.

HOUR='([01]?[0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9])?'
DAY='(Sun|Mon|Tue|Wed|Thu|Fri|Sat)'

# blocking PREFIX: the console's own rules of one kind that are on.
blocking() {
	local rule
	for rule in $(sections rule | grep "^$1"); do
		! is_on "$rule" enabled 1 || ! option "$rule" target 'REJECT|DROP' >/dev/null || echo "$rule"
	done
}

# A line for each MAC that is paused now: the MAC and, if it has one, its end in seconds since the epoch.
pauses() {
	local section mac end
	for section in $(blocking console_blacklist); do
		option "$section" src_mac "$MAC( $MAC)*" | tr ' ' '\n'
	done
	for section in $(sections console_pause); do
		mac=$(option "$section" mac "$MAC") && end=$(option "$section" until '[1-9][0-9]{0,9}') && echo "$mac $end"
	done
}

# The same conditions as fw4 makes of a parental rule.
bedtimes() {
	local rule mac start stop days
	for rule in $(blocking console_parental); do
		mac=$(option "$rule" src_mac "$MAC") &&
			start=$(option "$rule" start_time "$HOUR") &&
			stop=$(option "$rule" stop_time "$HOUR") &&
			days=$(option "$rule" weekdays "($DAY( $DAY)*)?") || continue
		days=$(echo "$days" | sed 's/ /,/g; s/Sun/0/; s/Mon/1/; s/Tue/2/; s/Wed/3/; s/Thu/4/; s/Fri/5/; s/Sat/6/')
		echo "ether saddr $mac meta hour \"$start\"-\"$stop\" ${days:+meta day { $days \}} goto paused"
	done
}

rules() {
	local matches
	matches=$(
		pauses | while read -r mac end; do echo "ether saddr $mac ${end:+meta time < $end} goto paused"; done
		bedtimes
	)
	[ -z "$matches" ] || cat <<-EOF
		# nftables turns hours into UTC as it loads, so they are loaded again when this changes: $(date +%z)
		# Packets towards a terminal do not carry its MAC, so its addresses are noted until it is let through again.
		set ipv4s { type ipv4_addr; size 4096; flags dynamic, timeout; timeout 1d; }
		set ipv6s { type ipv6_addr; size 4096; flags dynamic, timeout; timeout 1d; }
		chain paused {
			update @ipv4s { ip saddr }
			update @ipv6s { ip6 saddr }
			meta l4proto tcp reject with tcp reset
			reject
		}
		chain pausing {
			type filter hook forward priority filter - 1;
			$matches
			ip saddr @ipv4s delete @ipv4s { ip saddr }
			ip6 saddr @ipv6s delete @ipv6s { ip6 saddr }
			ct state established ip daddr @ipv4s drop
			ct state established ip6 daddr @ipv6s drop
		}
	EOF
}

changed() {
	# A terminal that only listens would never be noted.
	pauses | while read -r mac end; do
		[ -z "$end" ] || [ "$end" -gt "$(date +%s)" ] || continue
		ip neigh show | grep -i "lladdr $mac" | while read -r address _; do
			case $address in
			*:*) nft add element inet console_pause ipv6s "{ $address }" ;;
			*) nft add element inet console_pause ipv4s "{ $address }" ;;
			esac
		done
	done
	# Offloaded flows pass no chain. fw4 drops them all as it reloads, but took them up again before these rules were
	# there. It holds its lock until this script ends, and the second time round nothing has changed.
	if is_on '@defaults[0]' flow_offloading; then
		fw4 -q reload </dev/null >/dev/null 2>&1 &
	fi
}
