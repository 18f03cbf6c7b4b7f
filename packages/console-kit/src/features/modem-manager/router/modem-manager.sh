# Functions for rpcd scripts that run mmcli. A caller names a modem by its interface, and never gives a command line.

# In any other locale, mmcli turns all but ASCII into question marks.
export LC_ALL=C.UTF-8

# Ends the call with a word that says why.
refuse() {
	printf '{"error":"%s"}\n' "$1"
	exit 0
}

# Prints the argument $1 of the call in $input. It fails unless that is one line, all of which matches the pattern $2.
argument() {
	local value
	value=$(printf '%s' "$input" | jsonfilter -e "@.$1")
	case "$value" in *[[:cntrl:]]*) return 1 ;; esac
	printf '%s\n' "$value" | grep -Ex -e "$2"
}

option() { uci -q get "network.$modem.$1"; }

# Chooses the modem of the interface $1 by its place in sysfs, because its number changes with every reset.
use_modem() {
	modem=$1
	device=$(option device)
	[ "$(option proto)" = modemmanager ] && [ -n "$device" ]
}

# Reads a call's arguments, and chooses the modem that it names.
begin_call() {
	input=$(cat)
	modem=$(argument modem '[A-Za-z0-9_]+') && use_modem "$modem" || refuse InvalidArgs
}

# rpcd ends a call after 30 seconds.
mm() { mmcli --modem="$device" --timeout=20 "$@"; }

# Takes the modem's state, for `fact`. It fails while the modem is not listed.
look() { facts=$(mm --output-keyvalue 2>/dev/null); }

# Prints a value such as generic.state, or the items of a list, one a line.
fact() { printf '%s\n' "$facts" | sed -n "s/^modem\.$1\(\.value\[[0-9]*\]\)\{0,1\} *: //p" | grep -vx -e --; }

# Prints the last word of ModemManager's name for the error in $1, such as IncorrectPassword.
cause_in() { printf '%s\n' "$1" | sed -n 's/.*GDBus\.Error:[A-Za-z0-9._]*\.\([A-Za-z]*\):.*/\1/p' | grep -m 1 . || echo Failed; }

# Runs a command once, and ends the call if it fails. What it printed is then in $output.
must() { output=$("$@" 2>&1) || refuse "$(cause_in "$output")"; }

# Prints the JSON that a command gives, or null.
json_of() {
	local json
	json=$("$@" 2>/dev/null) && [ -n "$json" ] || json=null
	printf '%s' "$json"
}

# Has rpcd put the script $1 on the bus. It looks for scripts only when it starts; a reload keeps the sign-ins.
announce() { ubus list "$1" >/dev/null 2>&1 || ! /etc/init.d/rpcd running || /etc/init.d/rpcd reload; }
