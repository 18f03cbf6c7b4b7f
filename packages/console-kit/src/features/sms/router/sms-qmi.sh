# Text messages through uqmi, for /usr/libexec/rpcd/console-sms. A place names the slots of a message's parts: sim-3,me-0.

# While netifd dials, it runs uqmi itself.
qmi() { ! ifstatus "$modem" | grep -q '"pending": true' && /usr/libexec/console-uqmi -s -t 3000 -d "$device" "$@" 2>/dev/null; }

# Prints each slot in use. A modem may lack one of the two stores, and says so. A silence is a failure.
survey() {
	local store found status=1
	for store in sim me; do
		if found=$(qmi --storage $store --list-messages); then
			echo "$found" | grep -o '[0-9][0-9]*' | sed "s/^/$store-/"
			status=0
		else
			case $found in '' | *'timed out'*) return 1 ;; esac
		fi
	done
	return $status
}

# uqmi's own decoding drops the time zone, and adds or loses a character at some lengths. So this takes the raw bytes.
describe_all() {
	local slot raw all= status=0
	for slot in $1; do
		has_time || break
		raw=$(qmi --storage "${slot%-*}" --get-raw-message "${slot#*-}") && all="$all$slot $raw;" || status=1
	done
	echo "$all" | tr -d '"' | tr ';' '\n' | awk -f /usr/libexec/console/sms-pdu.awk
	return $status
}

slots_in() { echo "$1" | tr , '\n'; }

describe() { ! slots_in "$1" | grep -Eqvx '(sim|me)-[0-9]+' && describe_all "$(slots_in "$1")"; }

erase() {
	local slot
	for slot in $(slots_in "$1"); do
		qmi --storage "${slot%-*}" --delete-message "${slot#*-}" >/dev/null || refuse Failed
	done
}

# uqmi cannot ask how much a store holds.
store_is_full() { return 2; }
