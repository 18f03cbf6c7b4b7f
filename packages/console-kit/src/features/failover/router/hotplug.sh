# mwan3, whose script comes before this one, may have left an uplink or returned to one. fw4 runs the parts under this lock.
case "$ACTION" in
connected | disconnected | ifup | ifdown)
	[ ! -d /var/run/mwan3 ] || [ ! -e /var/run/fw4.state ] || flock /var/run/fw4.lock /usr/libexec/console-nftables
	;;
esac
