import type { Host } from '../harness/host'
import { TOOLS } from './modem-router'

// It prints bands as mmcli's key-value output does, and hands everything else to the real one.
const MMCLI = `#!/bin/sh
case "$*" in
*--set-current-bands=*)
  for last; do :; done
  bands=\${last#*=}
  [ "$bands" != any ] || bands='eutran-3|eutran-20'
  echo "$bands" | tr '|' '\\n' >/etc/bands ;;
*--output-keyvalue*)
  /usr/bin/mmcli "$@" || exit
  grep -n . /etc/bands | sed 's/\\(.*\\):/modem.generic.current-bands.value[\\1] : /' ;;
*--3gpp-register-in-operator*) grep -qx eutran-3 /etc/bands && exec /usr/bin/mmcli "$@" ;;
*) exec /usr/bin/mmcli "$@" ;;
esac
`

/** Stands in for bands, which ModemManager cannot set on a plain AT modem. Only `eutran-3` has a network. */
export async function addBands(host: Host) {
  await host.write(`${TOOLS}/mmcli`, MMCLI, '755')
  const set = (...bands: string[]) => host.write('/etc/bands', `${bands.join('\n')}\n`)
  await set('eutran-3', 'eutran-20')
  return { set, current: async () => (await host.sh('sort /etc/bands')).trim().split('\n') }
}
