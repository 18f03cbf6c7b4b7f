#!/bin/sh
# Runs uqmi with these arguments. Calls that overlap take each other's replies and can hang the modem, so every call of
# the console's passes here, from whichever browser or script.

OTHERS_SECONDS=5

# The lock is on this very file, so that reading a modem writes nothing.
exec 9<"$0" && flock 9 || exit 1

# Other programs know nothing of the lock.
waited=0
while pidof uqmi >/dev/null; do
	[ $((waited += 1)) -le $OTHERS_SECONDS ] || exit 1
	sleep 1
done
exec uqmi "$@"
