#!/bin/sh
# Keeps the firewall's hours and weekdays on the local clock when summer time starts or ends.
#
# nft turns an hour into UTC as it loads a rule. The kernel finds the weekday by an offset of its own, which OpenWrt
# gives it only at a start and when the zone is saved. Neither notices that the offset has changed since.

name=${0##*/}
# In memory: the offset that both have been given.
noted=/var/run/$name
# fw4 writes this whenever it loads its rules.
loaded=/var/run/fw4.state

has_hours() { uci -q show firewall | grep -Eq '^firewall\.[^.=]+\.(start|stop)_time='; }

follow() {
	local now before
	now=$(date +%z)
	before=$(cat "$noted" 2>/dev/null)
	[ "$now" != "$before" ] || return 0
	# The first time too, as the router may have started in the other season, or with a clock that was not yet set.
	/etc/init.d/system reload
	if [ -e $loaded ] && [ "$now" != "${before:-$(date -r $loaded +%z)}" ] && has_hours; then
		logger -t "$name" "The clock is now $now from UTC, so the firewall loads its hours again."
		fw4 -q reload
	fi
	echo "$now" >"$noted"
}

case "$1" in
follow)
	follow
	;;
watch)
	while sleep 60; do follow; done
	;;
enable)
	# A service of procd's, because cron would log every look, and its table is the owner's.
	ubus call service set "{\"name\":\"$name\",\"instances\":{\"watch\":{\"command\":[\"$0\",\"watch\"],\"respawn\":[]}}}"
	;;
disable)
	ubus call service delete "{\"name\":\"$name\"}" 2>/dev/null
	rm -f "$noted"
	;;
*)
	echo "usage: $0 enable | disable | follow" >&2
	exit 1
	;;
esac
