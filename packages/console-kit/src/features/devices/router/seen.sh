# When each MAC last sent the router a packet, as a part of console-nftables. The neighbour table cannot tell: on a
# small network, it keeps a terminal long after it has left. The console knows the timeout.

rules() {
	cat <<-EOF
		set macs { type ether_addr; size 4096; flags dynamic, timeout; timeout 14d; }
		chain noting {
			type filter hook prerouting priority filter; update @macs { ether saddr }
		}
	EOF
}
