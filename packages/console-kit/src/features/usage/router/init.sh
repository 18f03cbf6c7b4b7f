#!/bin/sh /etc/rc.common
# Writes the data counts to flash before the router restarts.

STOP=10

stop() {
	/usr/libexec/console-usage stop
}
