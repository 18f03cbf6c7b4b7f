import type { RpcdGrants } from '@router/console-kit/manifests'

const OBJECT = 'console-account'

/** rpcd puts each script in this folder on the bus, under its name. */
export const ACCOUNT_SCRIPT_PATH = `/usr/libexec/rpcd/${OBJECT}`

/** The right to call it. */
export const OWN_PASSWORD_GRANTS: RpcdGrants = { write: { ubus: { [OBJECT]: ['setPassword'] } } }

/** A line for the setup script. rpcd looks for scripts only when it starts; a reload keeps the sign-ins. */
export const LOAD_ACCOUNT_SCRIPT = `ubus list ${OBJECT} >/dev/null 2>&1 || ! /etc/init.d/rpcd running || /etc/init.d/rpcd reload`

/** Changes the caller's own password. LuCI's `setPassword` takes any user's name, so a role cannot have that. */
export const ACCOUNT_SCRIPT = `#!/bin/sh
# Changes the password of whoever calls. uhttpd adds the session to the call, and refuses a call that names one.

has_own_account() {
	local login
	for login in $(uci -X show rpcd | sed -n 's/^rpcd\\.\\([^.=]*\\)=login$/\\1/p'); do
		[ "$(uci -q get "rpcd.$login.username")" = "$1" ] &&
			[ "$(uci -q get "rpcd.$login.password")" = '$p$'"$1" ] && return
	done
	return 1
}

set_password() {
	local input session user password
	input=$(cat)
	field() { printf '%s' "$input" | jsonfilter -e "@.$1"; }
	session=$(field ubus_rpc_session)
	case "$session" in '' | *[!0-9a-f]*) return 1 ;; esac
	user=$(ubus call session get "{\\"ubus_rpc_session\\":\\"$session\\"}" | jsonfilter -e @.values.username)
	case "$user" in '' | -*) return 1 ;; esac
	# A login that borrows another account's password, or has a hash of its own, has no account to change.
	has_own_account "$user" || return 1
	password=$(field password)
	case "$password" in '' | *[[:cntrl:]]*) return 1 ;; esac
	# Through a pipe, so that it is in no command line. passwd may drop what comes before its second prompt.
	{ printf '%s\\n' "$password"; sleep 1; printf '%s\\n' "$password"; } | passwd "$user"
}

case "$1 $2" in
'list ') echo '{"setPassword":{"password":""}}' ;;
'call setPassword') set_password >/dev/null 2>&1 && echo '{"result":true}' || echo '{"result":false}' ;;
esac
`
