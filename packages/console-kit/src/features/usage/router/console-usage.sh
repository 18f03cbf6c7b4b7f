#!/bin/sh
# Keeps the ledger of the metered uplink. A vnstatd of its own does the counting, in memory, so the owner's vnstat
# stays as it is. The plan is the section console_usage in /etc/config/firewall.

self=/usr/libexec/console-usage
run=/var/run/console-usage
# The ledger lies in memory. This copy is the only file that is written to flash.
kept=/etc/console-usage.ledger
crontab=/etc/crontabs/root
job="*/5 * * * * $self tick"

# plan OPTION PATTERN: the value, if it is one line that matches.
plan() {
	uci -q get "firewall.console_usage.$1" | tr '\n' ' ' | sed 's/ $//' | grep -Ex -e "$2"
}

first_interface() {
	uci -q -X show network | sed -nE "s/^network\.($1)\.proto='($2)'\$/\1/p" | grep -m 1 .
}

metered_uplink() {
	plan uplink '[A-Za-z0-9_]+' ||
		first_interface '[A-Za-z0-9_]+' 'qmi|mbim|ncm|3g|modemmanager' ||
		first_interface 'wan|WAN' '.*' ||
		first_interface '[A-Za-z0-9_]+' 'dhcp|pppoe'
}

# Prints nothing while the interface is down.
device_of() {
	ifstatus "$1" 2>/dev/null | sed -nE 's/.*"l3_device": *"([A-Za-z0-9_.-]+)".*/\1/p'
}

# What vnstat has seen on a device since it started: received and sent bytes.
totals_of() {
	vnstat --config $self.d/vnstat.conf --json y 1 -i "$1" 2>/dev/null |
		sed -nE 's/.*"total":\{"rx":([0-9]+),"tx":([0-9]+).*/\1 \2/p'
}

# reckon ledger | report | verdict: see ledger.awk. It writes nothing.
reckon() {
	local ledger uplink device
	for ledger in $run/ledger $kept /dev/null; do [ ! -e $ledger ] || break; done
	uplink=$(metered_uplink)
	device=$(device_of "$uplink")
	# The block has to stand before the link comes up again.
	[ -n "$device" ] || device=$(sed -n "s/^device $uplink //p" $ledger)
	set -- -v output="$1" -v uplink="$uplink" -v device="$device" \
		-v clock="$(date '+%Y %m %d %H %M %S')" -v clock_is_set="$(cat $run/clock-is-set 2>/dev/null)" \
		-v totals="$([ -z "$device" ] || totals_of "$device")" \
		-v start_day="$(plan start_day '[1-9]|[12][0-9]|3[01]')" \
		-v gigabytes="$(plan allowance '[0-9]{1,6}(\.[0-9]+)?')" -v cut_off="$(plan cut_off '1|on|true|yes|enabled')" \
		-v correction="$(plan correction '-?[0-9]{1,16}')" -v corrected="$(plan corrected '[A-Za-z0-9_ -]+')" \
		-v rules="$(/usr/libexec/console-nftables state usage)"
	TZ=UTC0 awk "$@" -f $self.d/ledger.awk $ledger
}

keep() {
	# vnstat starts from 0 after a restart. Renaming leaves the old copy if the power fails.
	grep -v '^seen ' $run/ledger >$kept.new && sync && mv $kept.new $kept
}

# Books what vnstat has counted since the last time. The flash is written when the ledger's mark moves.
book() {
	local before
	mkdir -p $run
	before=$(grep -s '^mark ' $run/ledger)
	reckon ledger >$run/ledger.new && mv $run/ledger.new $run/ledger || return
	[ "$(grep '^mark ' $run/ledger)" = "$before" ] || keep
}

is_counting() {
	grep -qs vnstatd "/proc/$(cat $run/vnstat.pid 2>/dev/null || echo none)/cmdline"
}

start_counting() {
	is_counting && return
	command -v vnstatd >/dev/null || return 0
	# vnstatd gives up when the clock is set back, and would not start on the same database again.
	[ ! -e $run/vnstat ] || { book && sed -i '/^seen /d' $run/ledger; }
	rm -rf $run/vnstat
	mkdir -p $run/vnstat
	vnstatd --config $self.d/vnstat.conf --daemon --alwaysadd >/dev/null 9>&-
}

stop_counting() {
	[ -e $run/vnstat ] || return 0
	# vnstatd saves as it ends.
	is_counting && kill "$(cat $run/vnstat.pid)"
	for _ in 1 2 3; do is_counting && sleep 1; done
	# A factory reset has deleted the copy, and must not find it again.
	[ ! -e $kept ] || { book && keep; }
}

# fw4 holds this lock while it runs the part, which books too.
locked() (
	flock -x 9 && "$@"
) 9>/var/run/fw4.lock

case "$1" in
tick)
	locked start_counting
	locked /usr/libexec/console-nftables
	;;
verdict)
	# For the part, under the lock. A full flash must not stop the cut-off.
	book
	reckon verdict
	;;
report)
	reckon report
	;;
clock-is-set)
	mkdir -p $run && echo 1 >$run/clock-is-set && $self tick
	;;
stop)
	locked stop_counting
	;;
enable)
	/etc/init.d/console-usage enable
	locked start_counting
	grep -qsF "$job" $crontab && exit
	mkdir -p ${crontab%/*}
	# The last line may lack its line end.
	[ -z "$(tail -c 1 $crontab 2>/dev/null)" ] || echo >>$crontab
	echo "$job" >>$crontab
	/etc/init.d/cron reload
	;;
disable)
	sed -i "\\|$self tick|d" $crontab
	/etc/init.d/cron reload
	/etc/init.d/console-usage disable
	locked stop_counting
	;;
*)
	echo "usage: $self enable | disable | tick | report | stop" >&2
	exit 1
	;;
esac
