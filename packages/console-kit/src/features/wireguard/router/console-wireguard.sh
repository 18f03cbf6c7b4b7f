#!/bin/sh
# What WireGuard needs on the router beyond netifd and the firewall. /etc/init.d/console-wireguard runs it.

client=console_wg
server=console_wgs
pause='inet console_wireguard pause'
run=/var/run/console-wireguard
# WireGuard renews its keys every two minutes, and drops them after three.
fresh_seconds=180

setting() { uci -q get "firewall.console_wireguard.$1"; }
resolver() { uci -q get "dhcp.@dnsmasq[0].$1"; }

# A line for each peer: interface, public key, last handshake, bytes received and sent. The dump's secrets stay here.
peers_of() {
	wg show "$1" dump 2>/dev/null | awk -v link="$1" -v OFS='\t' 'NR > 1 { print link, $1, $5, $6, $7 }'
}

# Prints "tunnel" if the firewall marks packets for the tunnel now, and otherwise "direct".
route() {
	local chain
	chain=$(nft list chain $pause 2>/dev/null) || chain=accept
	case $chain in
	*accept*) echo direct ;;
	*) echo tunnel ;;
	esac
}

provider_answers() {
	local handshake
	handshake=$(peers_of $client | awk '{ print $3; exit }')
	[ $(($(date +%s) - ${handshake:-0})) -lt $fresh_seconds ]
}

may_go_around() {
	case $(setting kill_switch) in
	0 | off | false | no) ;;
	*) [ "$(setting carries_all)" != 1 ] ;;
	esac
}

# Without the kill switch, traffic goes around the tunnel for as long as the provider does not answer.
check() {
	if provider_answers || ! may_go_around; then
		[ "$(route)" = tunnel ] || nft flush chain $pause
	else
		[ "$(route)" = direct ] || nft add rule $pause accept
	fi
}

# WireGuard looks its server's name up only once, and the server may have moved since.
find_provider() {
	local peer=network.${client}_peer host
	host=$(uci -q get $peer.endpoint_host)
	case $host in
	*:*) ;;
	*[!0-9.]*)
		WG_ENDPOINT_RESOLUTION_RETRIES=0 \
			wg set $client peer "$(uci -q get $peer.public_key)" endpoint "$host:$(uci -q get $peer.endpoint_port)"
		;;
	esac
}

# netifd notices no change to a WireGuard interface's peers or addresses, so the interface is started again.
follow() {
	local link sum
	mkdir -p $run
	for link in $client $server; do
		sum=$(uci -q show network |
			grep -E "^network\.$link(\.addresses|_peer[0-9_]*\.[a-z_]+)=" | grep -v '\.description=' | md5sum)
		if [ -e "$run/$link" ] && [ "$sum" != "$(cat "$run/$link")" ] && uci -q get "network.$link" >/dev/null; then
			ifup "$link"
		fi
		echo "$sum" >"$run/$link"
	done
}

# The settings of a second dnsmasq, which asks only the provider, and only through the tunnel. It has the domain filter
# of the first, and asks that one for the home's own names. It fails if no such server is needed.
dns() {
	local servers home
	servers=$(setting dns | tr ' ' '\n' | grep -Ex '[0-9a-f.:]+') || return 1
	printf '%s\n' port=5354 no-resolv no-hosts local-service bogus-priv domain-needed
	# Only what the first one never passes on may go to it.
	home=$(resolver local | grep -Ex '/([A-Za-z0-9_.-]+/)+') &&
		printf '%s\n' "server=${home}127.0.0.1" "rebind-domain-ok=$home"
	echo "$servers" | sed "s/.*/server=&@$client/"
	resolver address | tr ' ' '\n' | grep -Ex '/[A-Za-z0-9_.*/-]+/[0-9A-Fa-f.:#]*' | sed 's/^/address=/'
	# An office's server answers with private addresses. The internet's must not.
	if [ "$(setting carries_all)" = 1 ] && [ "$(resolver rebind_protection)" != 0 ]; then
		printf '%s\n' stop-dns-rebind rebind-localhost-ok
		resolver rebind_domain | tr ' ' '\n' | grep -Ex '[A-Za-z0-9_./-]+' | sed 's/^/rebind-domain-ok=/'
	fi
	return 0
}

case "$1" in
status)
	printf '%s\t%s\n' "$(date +%s)" "$(route)"
	peers_of $client
	peers_of $server
	;;
check | follow | dns)
	"$1"
	;;
watch)
	round=0
	while sleep 5; do
		check
		round=$(((round + 1) % 12))
		[ $round != 0 ] || provider_answers || find_provider
	done 2>/dev/null
	;;
*)
	echo "usage: $0 status | check | follow | dns | watch" >&2
	exit 1
	;;
esac
