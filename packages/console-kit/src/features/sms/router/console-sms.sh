#!/bin/sh
# The console's text messages, as an rpcd script. `list` changes nothing.
#
# The file of the modem's protocol gives `survey`, `describe`, `describe_all`, `erase` and `store_is_full`. It describes
# a message in one line: its place in the modem, its state, and its number, text and time as members of a JSON object.
. /usr/libexec/console/modem-manager.sh
umask 077

RUN=/var/run/console-sms
SEEN=/etc/console-sms
SEEN_LINES=1000
# rpcd ends a call after 30 seconds.
LIST_SECONDS=15
# Another program may have put a new message in an old one's place.
STAMP_SECONDS=300
# A small SIM holds little more.
CROWDED=15
MESSAGE_ID='[a-z0-9,-]+\.[0-9a-f]{12}'

checksum() { md5sum | cut -c 1-12; }

# Places are used again, so a message is also known by what it holds.
key_of() { printf '%s' "$1" | checksum; }

uptime_seconds() { cut -d . -f 1 /proc/uptime; }

has_time() { [ "$(uptime_seconds)" -lt "$deadline" ]; }

begin() {
	input=$(cat)
	modem=$(argument modem '[A-Za-z0-9_]+') || refuse InvalidArgs
	protocol=$(option proto)
	device=$(option device)
	case "$protocol:$device" in
	modemmanager:?* | qmi:/dev/cdc-wdm[0-9]) . "/usr/libexec/console/sms-$protocol.sh" ;;
	*) return 1 ;;
	esac
}

begin_managed() { begin && [ "$protocol" = modemmanager ] || refuse Unsupported; }

print_messages() {
	local place state members key is_new note separator=
	while read -r place state members; do
		[ -n "$members" ] || continue
		key=$(key_of "$members")
		is_new=false
		case $state in received | incomplete) grep -qsx "$key" "$SEEN/$modem" || is_new=true ;; esac
		# ModemManager has no time for what it sends.
		note=$(readlink "$RUN/$modem.$place.$key") && members="${members%,\"time\":*},$note"
		printf '%s{"id":"%s.%s","state":"%s","isNew":%s,%s}' "$separator" "$place" "$key" $state $is_new "$members"
		separator=,
	done
}

# Reading each message is slow. A caller that names the `stamp` of its last list gets only that back, if it still holds.
list() {
	local places stamp lines store=unknown
	deadline=$(($(uptime_seconds) + LIST_SECONDS))
	begin && places=$(survey) || { echo '{}' && return; }
	stamp=$({ echo "$places $((deadline / STAMP_SECONDS))" && cat "$SEEN/$modem" "$RUN/erased"; ls $RUN; } 2>/dev/null | checksum)
	[ "$stamp" != "$(argument stamp '[0-9a-f]+')" ] || { echo "{\"stamp\":\"$stamp\"}" && return; }
	# A message that could not be read is tried again next time.
	lines=$(describe_all "$places") || stamp=
	store_is_full
	case $? in
	0) store=full ;;
	1) store=free ;;
	*) [ "$(echo "$places" | grep -c -e '^[0-9]* rec' -e '^[a-z]*-')" -lt $CROWDED ] || store=crowded ;;
	esac
	has_time || store=overlong
	printf '{"stamp":"%s","store":"%s","messages":[%s]}\n' "$stamp" $store "$(printf '%s\n' "$lines" | print_messages)"
}

# Replaces the keys of the messages that have been seen with what a command makes of them. Flash is written only if they differ.
edit_seen() {
	local before after
	mkdir -p $RUN && exec 8>$RUN/seen.lock && flock 8
	before=$(cat "$SEEN/$modem" 2>/dev/null)
	after=$(echo "$before" | "$@" | awk 'NF && !had[$0]++' | tail -n $SEEN_LINES)
	[ "$after" = "$before" ] || { mkdir -p $SEEN && echo "$after" >"$SEEN/$modem.new" && mv "$SEEN/$modem.new" "$SEEN/$modem"; }
}

append_keys() { cat && echo "$1" | tr ' ' '\n' | cut -d . -f 2; }

mark_seen() {
	local ids
	begin && ids=$(argument ids "$MESSAGE_ID( $MESSAGE_ID)*") || refuse InvalidArgs
	edit_seen append_keys "$ids" || refuse Failed
}

delete() {
	local id place line
	begin && id=$(argument id "$MESSAGE_ID") || refuse InvalidArgs
	place=${id%.*}
	deadline=$(($(uptime_seconds) + LIST_SECONDS))
	line=$(describe "$place") && [ "$(key_of "${line#* * }")" = "${id#*.}" ] || refuse NotFound
	mkdir -p $RUN && echo "$id $$" >$RUN/erased
	erase "$place"
	rm -f "$RUN/$modem.$id"
	edit_seen grep -vx "${id#*.}"
	return 0
}

case "$1 $2" in
'list ')
	echo '{"list":{"modem":"","stamp":""},"markSeen":{"modem":"","ids":""},"delete":{"modem":"","id":""},
		"send":{"modem":"","sendId":"","number":"","text":""},"ussd":{"modem":"","step":"","text":""}}'
	;;
'call list') list ;;
'call markSeen') mark_seen && echo '{}' ;;
'call delete') delete && echo '{}' ;;
'call send') begin_managed && send && echo '{}' ;;
'call ussd') begin_managed && ussd ;;
'enable ') announce console-sms ;;
esac
exit 0
