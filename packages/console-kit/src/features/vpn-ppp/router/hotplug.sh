#!/bin/sh
# OpenWrt runs this whenever an interface comes up or goes down.

case "$INTERFACE $ACTION" in
console_pp\ ifup | console_l2\ ifup | console_vc\ ifup)
	. /lib/functions/network.sh
	network_get_dnsserver servers "$INTERFACE"
	/usr/libexec/console-vpn up "$DEVICE" "$servers" "$(uci -q get "network.$INTERFACE.server")"
	;;
console_pp\ ifdown | console_l2\ ifdown | console_vc\ ifdown)
	# By now, netifd no longer names the device.
	/usr/libexec/console-vpn down "pptp-$INTERFACE"
	/usr/libexec/console-vpn down "l2tp-$INTERFACE"
	;;
esac
