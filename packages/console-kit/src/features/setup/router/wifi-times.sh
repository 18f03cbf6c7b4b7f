#!/bin/sh
# Ends a guest pass and switches WiFi off for the night, as /etc/config/wireless says.
# It compares the clock with the settings once a minute, so a restart or a corrected clock misses nothing.

SELF=/usr/libexec/console-wifi-times
CRONTAB=/etc/crontabs/root
# Both are in memory. After a restart, WiFi is up and no save is under way.
ASLEEP=/var/run/console-wifi-asleep
ARMED=/var/run/console-wifi-armed
# rpcd keeps the old settings here while a save waits to be confirmed.
SNAPSHOT=/var/run/rpcd/snapshot-files

is_recent() {
	[ -e "$1" ] || return 1
	local age=$(($(date +%s) - $(date -r "$1" +%s)))
	[ "$age" -ge 0 ] && [ "$age" -lt 300 ]
}

# Each network that has an end, as "section seconds".
guest_ends() {
	uci -X show wireless 2>/dev/null | sed -n "s/^wireless\.\([^.=]*\)\.console_until='\([0-9][0-9]*\)'$/\1 \2/p"
}

# Succeeds if it has switched a network off.
end_guests() {
	local section due
	due=$(guest_ends | while read -r section end; do [ "$(date +%s)" -lt "$end" ] || echo "$section"; done)
	[ -n "$due" ] || return 1
	for section in $due; do
		uci set "wireless.$section.disabled=1"
		uci delete "wireless.$section.console_until"
	done
	uci commit wireless
}

night() { uci -q get "wireless.console_night.$1"; }

has_night() {
	case "$(night enabled)" in 1 | on | true | yes | enabled) ;; *) return 1 ;; esac
}

# 07:05 as 10705, because a leading zero would make it octal.
as_number() {
	case "$1" in [0-2][0-9]:[0-5][0-9]) echo "1${1%:*}${1#*:}" ;; *) return 1 ;; esac
}

is_night() {
	local start end now
	has_night && start=$(as_number "$(night start)") && end=$(as_number "$(night end)") || return 1
	now=$(as_number "$(date +%H:%M)")
	if [ "$start" -le "$end" ]; then
		[ "$now" -ge "$start" ] && [ "$now" -lt "$end" ]
	else
		[ "$now" -ge "$start" ] || [ "$now" -lt "$end" ]
	fi
}

has_work() { has_night || [ -n "$(guest_ends)" ]; }

wake() {
	[ ! -e $ASLEEP ] || { /sbin/wifi up && rm -f $ASLEEP; }
}

has_job() { grep -qs "^[^#]*$SELF tick" $CRONTAB; }

# Succeeds if the line is there afterwards.
add_job() {
	has_job && return
	mkdir -p "${CRONTAB%/*}"
	# The last line may lack its line end.
	[ -z "$(tail -c 1 $CRONTAB 2>/dev/null)" ] || echo >>$CRONTAB
	echo "* * * * * $SELF tick" >>$CRONTAB
}

remove_job() {
	has_job || return 0
	sed -i "\\|$SELF tick|d" $CRONTAB
	/etc/init.d/cron reload
}

# While the router starts, there is no bus yet, and netifd and cron will read their files by themselves.
is_running() { ubus list network.wireless >/dev/null 2>&1; }

case "$1" in
arm)
	# The console calls this before it saves.
	touch $ARMED && add_job && /etc/init.d/cron reload
	;;
tick)
	# The console would take a WiFi that goes off now for the fault of its save, and have that undone.
	is_recent $SNAPSHOT && exit
	end_guests && /sbin/wifi reload
	if is_night; then
		# Every minute, as a save may have started a radio.
		touch $ASLEEP
		/sbin/wifi down
	else
		wake
		# cron logs every run, so the line stays only while it is needed.
		has_work || is_recent $ARMED || [ -e $ASLEEP ] || remove_job
	fi
	;;
enable)
	end_guests && is_running && /sbin/wifi reload
	has_work && add_job && is_running && /etc/init.d/cron reload
	exit 0
	;;
disable)
	wake
	remove_job
	;;
*)
	echo "usage: $SELF arm|tick|enable|disable" >&2
	exit 1
	;;
esac
