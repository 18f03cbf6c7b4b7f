#!/bin/sh
# A radio sends none of its own networks while its station looks for the joined one. This parks the console's station
# when that lasts, and lets it try again once the network is heard. Parking is a change that is never committed, so it
# lies in memory, and the console goes on showing the owner's settings.

station=wireless.console_repeater
run=/var/run/console-repeater

ROUND_SECONDS=10
# In rounds. The first outlasts the check that follows a save.
PATIENCE=12
SCAN_EVERY=6
LONGEST_REST=180

setting() { uci -q get "$station.$1"; }
noted() { cat "$run/$1" 2>/dev/null || echo "$2"; }
saved_sum() { sed -n "/^config wifi-iface 'console_repeater'/,/^\$/p" /etc/config/wireless | md5sum; }

is_searching() {
	case $(setting disabled) in 1 | on | true | yes) return 1 ;; esac
	# An interface that still waits for its address has joined all the same.
	! ubus call "network.interface.$(setting network)" status | jsonfilter -q -e @.up -e @.pending | grep -q true
}

is_heard() {
	ubus call iwinfo scan "{ \"device\": \"$(setting device)\" }" | jsonfilter -q -e '@.results[*].ssid' |
		grep -Fxq -e "$(setting ssid)"
}

park() {
	saved_sum >$run/parked
	rm -f $run/rounds
	uci set $station.disabled=1
	uci set $station.console_parked=1
	logger -t console-repeater 'The joined WiFi is gone. The repeater rests, so that the own WiFi can run.'
	ubus call network reload
}

resume() {
	[ -e $run/parked ] || return 0
	rm -f $run/parked $run/rounds
	uci -q revert $station.disabled
	uci -q revert $station.console_parked
	# Another program's commit has taken the change along.
	if setting console_parked >/dev/null; then
		uci delete $station.console_parked
		uci -q delete $station.disabled
		uci commit wireless
	fi
	ubus call network reload
}

check() {
	local rounds rest
	mkdir -p $run
	# WiFi is off for the night.
	[ ! -e /var/run/console-wifi-asleep ] || return 0
	rounds=$(($(noted rounds 0) + 1))
	rest=$(noted rest $SCAN_EVERY)
	echo $rounds >$run/rounds
	if [ ! -e $run/parked ]; then
		if ! is_searching; then
			rm -f $run/rounds $run/rest
		elif [ $rounds -ge $PATIENCE ]; then
			park
		fi
	elif [ "$(saved_sum)" != "$(noted parked)" ]; then
		rm -f $run/rest
		resume
	# A hidden network is never heard.
	elif [ $rounds -ge $LONGEST_REST ] || { [ $rounds -ge "$rest" ] && [ $((rounds % SCAN_EVERY)) = 0 ] && is_heard; }; then
		# One that is heard may still refuse the password, so each rest is longer than the last.
		echo $((rest < LONGEST_REST ? rest * 2 : rest)) >$run/rest
		resume
	fi
}

case "$1" in
check | resume)
	"$1"
	;;
watch)
	while sleep $ROUND_SECONDS; do check; done 2>/dev/null
	;;
*)
	echo "usage: $0 check | resume | watch" >&2
	exit 1
	;;
esac
