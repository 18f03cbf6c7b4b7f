# The change of SIM slot, for /usr/libexec/rpcd/console-modem. It is a trial, as a change of network is.

CODE_LOOKS=60
REFUSED_LOOKS=6

slot_in_use() { fact generic.primary-sim-slot; }

has_slot() { look && [ "$(slot_in_use)" = "$1" ] && ! has_state 'initializing|unknown'; }

# Each slot keeps its own stored PIN, so that no card is sent the other's.
put_pin_aside() {
	local pin
	pin=$(option pincode) || return 0
	set_option "console_pin$1" "$pin"
	keep_option pincode ''
}

# It fails if that slot has none.
take_pin_back() {
	local pin
	pin=$(option "console_pin$1") || return 1
	set_option pincode "$pin"
	keep_option "console_pin$1" ''
}

# Leaves the slot $1 for the slot $2, and dials. The modem is off the bus meanwhile. It fails unless $2 is then in use.
move() {
	local patience=$TRIAL_LOOKS
	ifdown "$modem" 9>&-
	put_pin_aside "$1"
	# A modem that restarts at once may not answer, and still have done it.
	mm --set-primary-sim-slot="$2" || patience=$REFUSED_LOOKS
	await $patience $STEADY_LOOKS has_slot "$2"
	! look || take_pin_back "$(slot_in_use)"
	restore_bands
	# A locked card that has stayed in use has had its stored PIN already.
	has_slot "$1" && has_state locked || dial
	has_slot "$2"
}

# Returns to the slot that a trial has noted. While the modem is away or refuses, the note stays for the next start.
return_to_noted_slot() {
	local noted
	noted=$(option console_slot) && await $TRIAL_LOOKS 1 look || return 0
	if [ "$(slot_in_use)" = "$noted" ]; then
		# A PIN that is still aside has not been sent.
		! take_pin_back "$noted" || dial
	else
		move "$(slot_in_use)" "$noted" || return 0
	fi
	keep_option console_slot ''
}

# A card whose PIN is not stored gets time for the owner to enter it, which needs the turn. So does another change of
# slot, and that ends this trial.
await_code() {
	look && has_state locked || return 0
	flock -u 9
	await $CODE_LOOKS 1 is_ready
	flock 9
	grep -q "^$$ " "$RUN/$modem.trial" || exit
	is_ready
}

run_switch() {
	local before
	before=$(slot_in_use)
	# The reply may have to leave over this very link.
	sleep 2
	choose_proof
	# A modem keeps its slot without power, so the next start has to undo a trial that was cut short.
	if [ $proof = true ]; then keep_option console_slot ''; else keep_option console_slot "$before"; fi
	if move "$before" "$slot" && { [ $proof = true ] || { await_code && await $TRIAL_LOOKS $STEADY_LOOKS $proof; }; }; then
		keep_option console_slot ''
		report_trial kept slot
	else
		return_to_noted_slot
		report_trial undone slot
	fi
}

set_slot() {
	slot=$(argument slot '[1-9]') || refuse InvalidArgs
	take_turn -n || refuse Busy
	look || refuse NotFound
	[ "$(slot_in_use)" != "$slot" ] || return 0
	fact generic.sim-slots | sed -n "${slot}p" | grep -q /SIM/ || refuse SimNotInserted
	report_trial testing slot
	in_background run_switch
}
