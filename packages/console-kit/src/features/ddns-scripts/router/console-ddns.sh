#!/bin/sh
# A running updater of ddns-scripts never reads its settings again. This has procd restart it whenever /etc/config/ddns
# changes, so it follows a save and its rollback alike, with the console closed.

self=/usr/libexec/console-ddns

case "$1" in
enable)
	ubus call service set '{ "name": "console-ddns", "triggers": [
		["config.change", ["if", ["eq", "package", "ddns"], ["run_script", "'$self'", "restart"]], 1000]
	] }'
	;;
disable)
	ubus call service delete '{ "name": "console-ddns" }' 2>/dev/null || true
	;;
restart)
	[ -x /etc/init.d/ddns ] || exit 0
	# Its own restart stops only the sections that are still in the file, and a rollback may have taken one out.
	for pid in $(cat /var/run/ddns/*.pid 2>/dev/null); do
		! grep -qs dynamic_dns_updater "/proc/$pid/cmdline" || kill "$pid"
	done
	# Without the time of its last update it sends one at once, which shows whether the new account works.
	rm -f /var/run/ddns/*.update
	/etc/init.d/ddns restart
	;;
*)
	echo "usage: $self enable | disable | restart" >&2
	exit 1
	;;
esac
