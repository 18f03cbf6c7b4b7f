# Text messages and USSD through mmcli, for /usr/libexec/rpcd/console-sms. A place is ModemManager's number for a message.

MAX_TEXT_BYTES=5000
SEND_WAIT_SECONDS=20
SEND_SECONDS=600

# Prints each place with its state, and the daemon's process, because a new one counts from 0 again.
survey() {
	local found
	found=$(mm --messaging-list-sms --timeout=5 2>/dev/null) || return
	echo "$found" | sed -n 's|.*/SMS/\([0-9]*\) (\(.*\))$|\1 \2|p' | sort -rn
	echo "daemon $(pidof ModemManager)"
}

# Prints the member $1 of $report, still escaped as JSON.
member() { printf '%s\n' "$report" | LC_ALL=C sed -nE 's/.*"'"$1"'":"(([^"\\]|\\.)*)".*/\1/p'; }

describe() {
	local report state text time
	case $1 in *[!0-9]*) return 1 ;; esac
	# mmcli forgets to escape this one control character.
	report=$(mmcli --sms="$1" -J --timeout=5 2>/dev/null | sed "s/$(printf '\037')/\\\\u001f/g") && [ -n "$report" ] || return
	text=$(member text)
	case $report in
	*'"state":"received"'*) state=received ;;
	*'"state":"receiving"'*) state=incomplete text= ;;
	*'"state":"sent"'*) state=sent ;;
	*) state=pending ;;
	esac
	time=$(member timestamp)
	# A browser does not read a zone without minutes.
	case $time in --) time= ;; *T*[+-]??) time=$time:00 ;; esac
	printf '%s %s "number":"%s","text":"%s","time":"%s"\n' "$1" $state "$(member number)" "$text" "$time"
}

describe_all() {
	local place status=0
	for place in $(echo "$1" | grep -o '^[0-9]*'); do
		has_time || break
		describe "$place" || status=1
	done
	return $status
}

erase() { must mm --messaging-delete-sms="$1" --timeout=10; }

# Ends with 2 if there is no telling: most builds of ModemManager pass on no AT command.
store_is_full() {
	set -- $(mm --command='+CPMS?' --timeout=3 2>/dev/null | sed -n "s/.*+CPMS:.*\", *\([0-9][0-9]*\), *\([1-9][0-9]*\)'\$/\1 \2/p")
	[ $# = 2 ] || return 2
	[ "$1" -ge "$2" ]
}

# Makes the message, and sets $place. In mmcli's own notation a quote cannot be escaped: it ends the text, and what
# follows it can name another recipient. Since 1.22 the text can come from a file instead.
create() {
	local file="$RUN/text.$$" properties="number='$number'" status
	if mmcli --help-messaging | grep -q -e --messaging-create-sms-with-text; then
		printf '%s' "$text" >"$file" || { cause=Failed && return 1; }
		set -- --messaging-create-sms-with-text="$file"
	else
		case $text in
		*\'*\"* | *\"*\'*) cause=Quotes && return 1 ;;
		*\'*) properties="$properties,text=\"$text\"" ;;
		*) properties="$properties,text='$text'" ;;
		esac
	fi
	output=$(mm --messaging-create-sms="$properties" "$@" 2>&1)
	status=$?
	rm -f "$file"
	place=$(echo "$output" | sed -n 's|.*/SMS/\([0-9][0-9]*\).*|\1|p')
	[ $status = 0 ] && [ -n "$place" ] || { cause=$(cause_in "$output") && return 1; }
}

# Only ModemManager's own refusal proves that the message has not left. After a silence it may have.
is_refusal() { echo "$1" | grep -q 'ModemManager1\.Error' && ! echo "$1" | grep -Eqi 'timeout|timed out|cancel|abort|Error\.Serial'; }

# Sets $cause to `sent`, `Unconfirmed`, or why the message has not left.
transmit() {
	local line note
	create || return
	line=$(describe "$place") && note="$RUN/$modem.$place.$(key_of "${line#* * }")" &&
		ln -sfn "\"time\":\"$(date -u +%Y-%m-%dT%H:%M:%SZ)\",\"sendId\":\"$send_id\"" "$note"
	if output=$(mmcli --sms="$place" --send --timeout=$SEND_SECONDS 2>&1); then
		cause=sent
	elif is_refusal "$output"; then
		cause=$(cause_in "$output")
		mm --messaging-delete-sms="$place"
		rm -f "$note"
	else
		cause=Unconfirmed
	fi
}

# A call that is repeated finds the first one's receipt, and only tells how that has ended. A receipt is a symbolic
# link, which cannot be made twice. It holds no text.
send() {
	local send_id number text receipt cause waited=0
	send_id=$(argument sendId '[A-Za-z0-9_-]{1,64}') && number=$(argument number '\+?[0-9]{3,20}') || refuse InvalidArgs
	# The dot keeps line breaks at the end.
	text=$(printf '%s' "$input" | jsonfilter -e @.text && echo .)
	text=${text%?.}
	[ -n "$text" ] && [ "$(printf '%s' "$text" | wc -c)" -le $MAX_TEXT_BYTES ] || refuse InvalidArgs
	mkdir -p $RUN
	receipt="$RUN/receipt.$send_id.$(key_of "$modem $number $text")"
	# Sending may outlast the call. rpcd answers only when the script's output is closed.
	if ln -s sending "$receipt" 2>/dev/null; then
		(transmit; ln -sfn "$cause" "$receipt.next" && mv -f "$receipt.next" "$receipt") </dev/null >/dev/null 2>&1 &
	fi
	while cause=$(readlink "$receipt") && [ "$cause" = sending ] && [ $waited -lt $SEND_WAIT_SECONDS ]; do
		waited=$((waited + 1))
		sleep 1
	done
	case $cause in
	sent) ;;
	sending | Unconfirmed | '') refuse Unconfirmed ;;
	*) rm -f "$receipt" && refuse "$cause" ;;
	esac
}

# Prints the network's words in mmcli's sentence, escaped as JSON.
ussd_text() {
	printf '%s\n' "$output" | tr '\t' ' ' | sed 's/\r$//' | tr '\r' '\n' | tr -d '\001-\011\013-\037' |
		sed -e "1s/^[^']*'//" -e "\$s/'\$//" -e 's/[\\"]/\\&/g' -e '$!s/$/\\n/' | tr -d '\n'
}

ussd() {
	local step text is_open=false
	step=$(argument step 'start|answer|end') || refuse InvalidArgs
	case $step in
	start)
		text=$(argument text '[0-9*#+]{1,160}') || refuse InvalidArgs
		# A menu that was left open would block it.
		mm --3gpp-ussd-status -J 2>/dev/null | grep -q '"status":"idle"' || mm --3gpp-ussd-cancel --timeout=3 >/dev/null 2>&1
		must mm --3gpp-ussd-initiate="$text"
		;;
	answer)
		text=$(argument text '.+') || refuse InvalidArgs
		# ModemManager may put the answer into an AT command as it is.
		case $text in *\"*) refuse Quotes ;; esac
		must mm --3gpp-ussd-respond="$text"
		;;
	end)
		mm --3gpp-ussd-cancel >/dev/null 2>&1
		output=
		;;
	esac
	! mm --3gpp-ussd-status -J 2>/dev/null | grep -q '"status":"user-response"' || is_open=true
	printf '{"text":"%s","isOpen":%s}\n' "$(ussd_text)" $is_open
}
