#!/bin/sh
# OpenWrt runs this whenever an interface comes up or goes down, and mwan3 whenever its pings decide otherwise.

case "$ACTION" in
ifup | ifdown | connected | disconnected) /usr/libexec/console-ddns follow ;;
esac
