#!/bin/sh /etc/rc.common
# procd runs this again after each change of the WiFi settings.

USE_PROCD=1

helper=/usr/libexec/console-repeater

# The console's package calls these two, also at every start of the router, so there is no link in /etc/rc.d.
enable() { start; }
disable() {
	stop
	$helper resume
}

start_service() {
	uci -q get wireless.console_repeater >/dev/null || return 0
	procd_open_instance watch
	procd_set_param command $helper watch
	procd_set_param respawn 3600 5 0
	procd_close_instance
}

service_triggers() {
	procd_add_reload_trigger wireless
}
