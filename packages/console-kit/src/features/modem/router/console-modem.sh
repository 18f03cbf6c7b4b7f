#!/bin/sh
# The console's modem page, as an rpcd script. `status` and `signal` change nothing.
. /usr/libexec/console/modem-manager.sh
. /usr/libexec/console/modem-slots.sh

RUN=/var/run/console-modem
# Looks come two seconds apart.
TRIAL_LOOKS=45
STEADY_LOOKS=3
START_LOOKS=90
IDLE_RATE_SECONDS=10
WATCH_SECONDS=90

# One change at a time, because each commits /etc/config/network. A job in the background keeps the turn.
take_turn() { mkdir -p $RUN && exec 9>$RUN/turn && flock "$@" 9; }

# rpcd answers only when the script's output is closed. Without `exec`, the shell would keep a copy of it.
in_background() { (exec </dev/null >/dev/null 2>&1 && "$@") & }

# An empty value removes the option.
set_option() { if [ -n "$2" ]; then uci set "network.$modem.$1=$2"; else uci -q delete "network.$modem.$1"; fi; }

keep_option() {
	set_option "$1" "$2"
	uci commit network
}

dial() { ifup "$modem" 9>&-; }

has_state() { fact generic.state | grep -Eqx "$1"; }
is_ready() { look && ! has_state 'failed|locked|initializing|unknown'; }
has_network() { look && has_state 'registered|connecting|connected'; }
has_connection() { ifstatus "$modem" | grep -q '"up": true' && has_network; }

# Succeeds once the command after $1 and $2 has succeeded $2 times in a row, within $1 looks.
await() {
	local looks=$1 wanted=$2 streak=0
	shift 2
	while [ "$looks" -gt 0 ]; do
		if "$@"; then streak=$((streak + 1)); else streak=0; fi
		[ $streak -lt "$wanted" ] || return 0
		looks=$((looks - 1))
		sleep 2
	done
	return 1
}

current_bands() { fact generic.current-bands | sort | tr '\n' '|' | sed 's/|$//'; }

# OpenWrt has no option for bands, and some modems forget them. This succeeds if it has changed them.
restore_bands() {
	local kept
	kept=$(option console_bands) && is_ready && [ "$kept" != "$(current_bands)" ] && mm --set-current-bands="$kept"
}

# ModemManager has no RSRP unless it is told how often to ask.
set_rate() {
	local seconds=1
	[ -e "$RUN/$modem.watch" ] || seconds=$(option signalrate) || seconds=$IDLE_RATE_SECONDS
	mm --signal-setup="$seconds"
}

# A trial is also told while the modem is off the bus, as it is during a change of slot.
status() {
	local sim trial_id trial trial_of
	[ ! -e "$RUN/$modem.trial" ] || read -r trial_id trial trial_of <"$RUN/$modem.trial"
	printf '{"trial":"%s","trialId":"%s","trialOf":"%s"' "$trial" "$trial_id" "$trial_of"
	look || { echo '}' && return; }
	sim=$(fact generic.sim)
	printf ',"modem":%s,"sim":%s,"location":%s,"scan":%s}\n' \
		"$(json_of mm -J)" "$(json_of mmcli --sim="${sim:-none}" -J)" "$(json_of mm --location-get -J --timeout=3)" \
		"$(json_of cat "$RUN/$modem.scan")"
}

end_watch() {
	sleep $WATCH_SECONDS
	[ "$(cat "$RUN/$modem.watch")" = $$ ] && rm "$RUN/$modem.watch" && set_rate
}

watch() {
	mkdir -p $RUN && echo $$ >"$RUN/$modem.watch"
	in_background end_watch
	must set_rate
}

run_scan() {
	mm --3gpp-scan -J --timeout=180 >"$RUN/$modem.found" || echo '"failed"' >"$RUN/$modem.found"
	mv "$RUN/$modem.found" "$RUN/$modem.scan"
}

# It takes longer than rpcd waits, so `status` gives the result.
scan() {
	! grep -qsx '"running"' "$RUN/$modem.scan" || return 0
	mkdir -p $RUN && echo '"running"' >"$RUN/$modem.scan"
	in_background run_scan
}

report_trial() { echo "$$ $1 $2" >"$RUN/$modem.next" && mv "$RUN/$modem.next" "$RUN/$modem.trial"; }

# Most 5G rides on a 4G cell, so it gets both where the modem allows that.
stage_type() {
	local allowed=${type#auto} preferred=
	[ "$type" != 5g ] || preferred=$(fact generic.supported-modes | sed -n 's/^allowed: 4g, 5g; preferred: //p' | sort | grep -m 1 -e 5g -e none)
	[ -z "$preferred" ] || allowed='4g|5g'
	set_option allowedmode "$allowed"
	set_option preferredmode "$preferred"
}

# What must work after a change: what works now, but for a connection that the owner ends by forbidding roaming.
choose_proof() {
	proof=true
	[ -n "$type$iptype$operator$bands$slot" ] && has_network || return 0
	proof=has_network
	[ "$roaming" = 0 ] && fact 3gpp.registration-state | grep -q roaming && return
	! has_connection || proof=has_connection
}

# netifd sets the modes as it dials. Until then, and after a refusal, the modem is still in its old network.
has_type() {
	local allowed
	[ -n "$type" ] && allowed=$(option allowedmode) || return 0
	look && fact generic.current-modes | grep -q "^allowed: $(echo "$allowed" | sed 's/|/, /');"
}

change_works() { has_type && $proof; }

# netifd reads options that are not committed, and a restart loses them. So a power cut undoes a trial too.
run_trial() {
	local bands_before lock_before
	# The reply may have to leave over this very link.
	sleep 2
	choose_proof
	bands_before=$(current_bands)
	lock_before=$(option console_bands)
	# Roaming costs money, so its switch is never undone.
	[ -z "$roaming" ] || keep_option allow_roaming "$roaming"
	# A modem may keep its bands without power. The next start then finds the old ones here.
	[ -z "$bands" ] || keep_option console_bands "${bands_before:-any}"
	[ -z "$type" ] || stage_type
	[ -z "$iptype" ] || set_option iptype "${iptype#auto}"
	[ -z "$operator" ] || set_option plmn "${operator#auto}"

	if { [ -z "$bands" ] || mm --set-current-bands="$bands"; } && dial && await $TRIAL_LOOKS $STEADY_LOOKS change_works; then
		case "$bands" in
		any) set_option console_bands '' ;;
		?*) look && set_option console_bands "$(current_bands)" ;;
		esac
		uci commit network
		report_trial kept
	else
		uci revert "network.$modem"
		if [ -n "$bands" ]; then
			mm --set-current-bands="${bands_before:-any}" || mm --set-current-bands=any
			# If the modem is away, the old bands stay noted for its return.
			! look || keep_option console_bands "$lock_before"
		fi
		# Dialling would send a stored PIN to a SIM that has locked itself meanwhile.
		look && has_state locked || dial
		report_trial undone
	fi
}

# An argument that is empty or missing leaves its setting alone.
set_network() {
	type=$(argument type '(auto|[345]g)?') &&
		roaming=$(argument roaming '[01]?') &&
		iptype=$(argument iptype '(auto|ipv4|ipv6|ipv4v6)?') &&
		operator=$(argument operator '(auto|[0-9]{5,6})?') &&
		bands=$(argument bands '([a-z][a-z0-9-]*(\|[a-z][a-z0-9-]*)*)?') || refuse InvalidArgs
	take_turn -n || refuse Busy
	is_ready || refuse WrongState
	report_trial testing
	in_background run_trial
}

resume() {
	await $TRIAL_LOOKS 1 is_ready || return
	restore_bands
	dial
}

# `tries` is what the owner was shown. With any other count, this is a repeat, or a last try that nobody has confirmed.
send_code() {
	local action code new_pin tries lock=sim-pin digits='[0-9]{4,8}'
	action=$(argument action 'unlock|unblock|enable|disable|change') &&
		code=$(argument code "$digits") &&
		tries=$(argument tries '[0-9]*') || refuse InvalidArgs
	case $action in unblock | change) new_pin=$(argument newPin "$digits") || refuse InvalidArgs ;; esac
	case $action in
	unlock) set -- --pin="$code" ;;
	unblock) set -- --puk="$code" --pin="$new_pin" && lock=sim-puk ;;
	change) set -- --pin="$code" --change-pin="$new_pin" ;;
	*) set -- --pin="$code" "--$action-pin" ;;
	esac
	take_turn -n || refuse Busy
	look || refuse NotFound
	[ "$tries" = "$(fact generic.unlock-retries | sed -n "s/^$lock (\(.*\))/\1/p")" ] || refuse TriesChanged
	must mmcli --sim="$(fact generic.sim)" --timeout=20 "$@"
	# At the next start OpenWrt sends the stored PIN, and an old one would cost a try.
	if [ "$action" = disable ]; then keep_option pincode ''; else keep_option pincode "${new_pin:-$code}"; fi
	case $action in un*) in_background resume ;; esac
}

# Bands that let it find no network would keep the interface from ever coming up, so this does not wait for that.
after_start() {
	! option console_slot || { await $START_LOOKS 1 look && (take_turn && return_to_noted_slot); }
	await $START_LOOKS 1 is_ready || return
	set_rate
	take_turn && restore_bands && dial
}

case "$1 $2" in
'list ')
	echo '{"status":{"modem":""},"signal":{"modem":""},"watch":{"modem":""},"scan":{"modem":""},
		"setNetwork":{"modem":"","type":"","roaming":"","iptype":"","operator":"","bands":""},
		"sendCode":{"modem":"","action":"","code":"","newPin":"","tries":""},"setSlot":{"modem":"","slot":""}}'
	;;
'call status') begin_call && status ;;
'call signal') begin_call && printf '{"signal":%s}\n' "$(json_of mm --signal-get -J)" ;;
'call watch') begin_call && watch && echo '{}' ;;
'call scan') begin_call && scan && echo '{}' ;;
'call setNetwork') begin_call && set_network && echo '{}' ;;
'call sendCode') begin_call && send_code && echo '{}' ;;
'call setSlot') begin_call && set_slot && echo '{}' ;;
'connected '*) use_modem "$2" && { set_rate; take_turn -n && restore_bands; } >/dev/null 2>&1 ;;
'enable ')
	announce console-modem
	for name in $(uci -q show network | sed -n "s/^network\.\([^.]*\)\.proto='modemmanager'$/\1/p"); do
		use_modem "$name" && in_background after_start
	done
	;;
esac
exit 0
