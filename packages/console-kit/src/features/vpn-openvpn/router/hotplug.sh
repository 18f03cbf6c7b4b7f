#!/bin/sh
# OpenWrt runs this at each step of an OpenVPN tunnel, with OpenVPN's variables.

case "$INSTANCE $ACTION" in
'console_vpn route-up')
	/usr/libexec/console-vpn up console_vpn \
		"$(env | sed -n 's/^foreign_option_[0-9]*=dhcp-option DNS //p')" \
		"$(env | sed -n 's/^remote_[0-9]*=//p')"
	;;
'console_vpn down')
	/usr/libexec/console-vpn down console_vpn
	;;
esac
