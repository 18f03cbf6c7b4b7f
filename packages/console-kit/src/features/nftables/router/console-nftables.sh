#!/bin/sh
# Makes nftables rules from /etc/config/firewall. fw4 runs this as a script include, after each start and reload, so
# the rules follow a save, its rollback and a restart alike.
#
# Each file NAME.sh in $parts is a part. It defines `rules`, which prints the inside of the table `inet console_NAME`,
# and may define `changed`, which runs once different rules are in force. Every table is loaded by itself, after
# fw4's, so one that nftables refuses stops nothing else.

self=/usr/libexec/console-nftables
parts=$self.d
run=/var/run/console-nftables
include=firewall.console_nftables

# sections TYPE: the names of the sections of that type.
sections() {
	uci -q -X show firewall | sed -n "s/^firewall\.\([A-Za-z0-9_]*\)=$1\$/\1/p"
}

# option SECTION OPTION PATTERN: the value, if all of it matches the extended pattern. Otherwise it fails.
# UCI checks nothing, so this is the only way by which a part gets a value.
option() {
	local value
	value=$(uci -q get "firewall.$1.$2")
	case $value in
	*[![:print:]]*) return 1 ;;
	esac
	printf '%s\n' "$value" | grep -Ex "$3"
}

# is_on SECTION OPTION [DEFAULT]: what a flag means to fw4.
is_on() {
	local value
	value=$(uci -q get "firewall.$1.$2")
	case ${value:-$3} in
	1 | on | true | yes) ;;
	*) return 1 ;;
	esac
}

OCTET='(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])'
IPV4="$OCTET(\.$OCTET){3}"
MAC='[0-9A-Fa-f]{2}(:[0-9A-Fa-f]{2}){5}'

# Naming a table first lets it be deleted whether or not it is there.
without_table() {
	printf 'table inet console_%s\ndelete table inet console_%s\n' "$1" "$1"
}

# A subshell, so that a part that fails or exits takes no other along.
load_part() (
	part=$1
	changed() { :; }
	. "$parts/$part.sh"
	body=$(rules) || exit 1
	# Loading the same rules again would empty their sets.
	if [ "$body" = "$(cat "$run/$part.nft" 2>/dev/null)" ]; then
		nft list table inet "console_$part" >/dev/null 2>&1 && exit 0
	fi
	{
		without_table "$part"
		[ -z "$body" ] || printf 'table inet console_%s {\n%s\n}\n' "$part" "$body"
	} >"$run/$part.new"
	nft -f "$run/$part.new" || exit 1
	printf '%s\n' "$body" >"$run/$part.nft"
	[ -z "$body" ] || changed
	exit 0
)

load() {
	mkdir -p $run
	for file in "$parts"/*.sh; do
		[ -e "$file" ] || continue
		part=$(basename "$file" .sh)
		if errors=$(load_part "$part" 2>&1); then
			echo loaded >"$run/$part.state"
		else
			echo refused >"$run/$part.state"
			logger -t console-nftables "The rules of $part were refused, and the old ones stay: $errors"
		fi
	done
}

case "$1" in
'')
	load
	;;
enable)
	if [ "$(uci -q get $include.path)" != $self ]; then
		uci set $include=include && uci set $include.type=script && uci set $include.path=$self && uci commit firewall
	fi
	# While the router starts, the firewall is still to come.
	[ ! -e /var/run/fw4.state ] || fw4 -q reload
	;;
disable)
	uci -q delete $include && uci commit firewall
	for file in "$run"/*.nft; do
		[ ! -e "$file" ] || without_table "$(basename "$file" .nft)" | nft -f -
	done
	rm -rf $run
	;;
state)
	# Prints "loaded" or "refused", or nothing if that part has never run.
	cat "$run/${2##*/}.state" 2>/dev/null
	;;
*)
	echo "usage: $self [enable | disable | state PART]" >&2
	exit 1
	;;
esac
