import { ACCOUNT_SCRIPT_PATH, LOAD_ACCOUNT_SCRIPT } from './account-script'
import type { Identity } from './identity'

/** What stands in the keep file of a console that comes with the firmware, in place of any path. */
const BUILT_IN = '# This console is built into the firmware, so an upgrade brings its own.'

/** Has sysupgrade keep nothing: what it keeps would hide the console of the next firmware. */
export const markBuiltIn = (keepFile: string): string => `echo '${BUILT_IN}' >"${keepFile}"`

/** The script on the router. `paths` are all the files of the package, and `services` its features' scripts. */
export function setupScript(identity: Identity, paths: readonly string[], services: readonly string[]): string {
  const { name, folder, setup, handler, keepFile, buildFile } = identity
  const assetFolder = `/www/${folder}/assets/`
  const assets = paths.filter((path) => path.startsWith(assetFolder))
  const loadScript = paths.includes(ACCOUNT_SCRIPT_PATH) ? `\t${LOAD_ACCOUNT_SCRIPT}\n` : ''
  const tell = (action: string) => services.map((service) => `\t${service} ${action}\n`).join('')
  return `#!/bin/sh
# Adds this console's header rules to uhttpd, or takes them out again.
list=uhttpd.main.json_script
handler='${handler}'
files='${paths.filter((path) => !assets.includes(path)).join(' ')}'
assets='${assets.map((path) => path.slice(assetFolder.length)).join(' ')}'

case "$1" in
enable)
	# The last console to be installed is the firmware's, but an upgrade or a backup has brought another.
	if cmp -s ${buildFile} /rom${buildFile} && grep -qs '^/' ${keepFile}; then
		for file in $files; do
			# A new file, because this script is one of them.
			[ ! -e "/rom$file" ] || cmp -s "/rom$file" "$file" || { rm -f "$file" && cp -p "/rom$file" "$file"; }
		done
		${markBuiltIn(keepFile)} && exec ${setup} enable
	fi
	# No package manager knows the assets that an upgrade has kept or a backup has brought.
	for file in ${assetFolder}*; do
		case " $assets " in
		*" \${file##*/} "*) ;;
		*) rm -f "$file" ;;
		esac
	done
	if ! uci -q get $list | grep -qF "$handler"; then
		uci add_list "$list=$handler" && uci commit uhttpd || exit 1
	fi
${loadScript}${tell('enable')}	;;
disable | uninstall)
${tell('disable')}	uci -q del_list "$list=$handler"
	uci commit uhttpd
	if [ "$1" = uninstall ]; then
		rm -rf ${assetFolder}
		rm -f $files
		rmdir /www/${folder}
	fi
	;;
*)
	echo "usage: ${name} enable|disable|uninstall" >&2
	exit 1
	;;
esac

# While the router starts, uhttpd is not running yet.
! /etc/init.d/uhttpd running || /etc/init.d/uhttpd restart
`
}

/** For `/etc/uci-defaults`. A restore ends with a restart, which is the only moment at which to mend what it left. */
export const bootScript = ({ setup }: Identity): string => `${setup} enable
# OpenWrt deletes a script that succeeds. This one runs at every start.
false
`
