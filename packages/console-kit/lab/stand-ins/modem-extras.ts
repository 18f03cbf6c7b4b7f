import type { Host } from '../harness/host'
import { MODEM_DEVICE } from '../programs/modem-manager'
import { TOOLS } from './modem-router'

// Bands, modes and slots, which ModemManager cannot set on a plain AT modem. The rest goes to the real mmcli.
// Checked against ModemManager: `mmcli-output.c` for the keys, and `mm-iface-modem.c` for the rules. A pair of modes
// must be one that is supported, and a change of slot takes the modem off the bus and brings it back as a new one.

/** The place of the scripted modem that plays the card in slot 2. */
export const SECOND_CARD = `${MODEM_DEVICE}2`

const MODES = ['3g; preferred: none', '4g; preferred: none', '4g, 5g; preferred: 4g', '4g, 5g; preferred: 5g']

const MMCLI = String.raw`#!/bin/sh
cd /etc/modem
for last; do :; done
value=$(echo "$last" | cut -d = -f 2)
items() { grep -n . "$2" | sed "s/^\([0-9]*\):/modem.generic.$1.value[\1] : /"; }
if [ "$1" = --modem=${MODEM_DEVICE} ]; then
  # A line for each call that still finds it away.
  [ ! -s away ] || { sed -i 1d away && echo "error: couldn't find modem" >&2 && exit 1; }
  grep -q 1 slot || { shift && set -- --modem=${SECOND_CARD} "$@"; }
fi
case "$*" in
*--set-current-bands=any) printf '%s\n' eutran-3 eutran-20 >bands ;;
*--set-current-bands=*) echo "$value" | tr '|' '\n' >bands ;;
*--set-allowed-modes=any) echo 'allowed: 3g, 4g, 5g; preferred: 5g' >mode ;;
*--set-allowed-modes=*)
  preferred=$(echo "$*" | sed -n 's/.*preferred-mode=\([^ ]*\).*/\1/p' | grep . || echo none)
  mode=$(grep -x "allowed: $(echo "$value" | sed 's/|/, /g'); preferred: $preferred" modes) && echo "$mode" >mode ;;
*--set-primary-sim-slot=*)
  [ ! -e stuck ] || exit 1
  /usr/bin/mmcli "$1" --disable
  echo "$value" >slot && seq 2 >away ;;
*--output-keyvalue)
  /usr/bin/mmcli "$@" >/run/facts.$$ || exit
  grep -Ev 'sim-slot|-modes|-bands' /run/facts.$$
  items current-bands bands
  items supported-modes modes
  items sim-slots slots
  echo "modem.generic.current-modes : $(cat mode)"
  echo "modem.generic.primary-sim-slot : $(cat slot)" ;;
*-J) /usr/bin/mmcli "$@" | sed "s/\"primary-sim-slot\":\"--\"/\"primary-sim-slot\":\"$(cat slot)\"/" ;;
*--3gpp-register-in-operator*) grep -qx eutran-3 bands && grep -q 4g mode && exec /usr/bin/mmcli "$@" ;;
*) exec /usr/bin/mmcli "$@" ;;
esac
`

type Extra = 'bands' | 'mode' | 'slot' | 'stuck'

/** Only `eutran-3` has a network, and only with 4G. Slot 3 is empty. Once `stuck` is set, the slot cannot be changed. */
export async function addExtras(host: Host) {
  const write = (name: string, ...lines: string[]) => host.write(`/etc/modem/${name}`, `${lines.join('\n')}\n`)
  await Promise.all([
    host.write(`${TOOLS}/mmcli`, MMCLI, '755'),
    write('bands', 'eutran-3', 'eutran-20'),
    write('modes', ...MODES.map((mode) => `allowed: ${mode}`)),
    write('mode', 'allowed: 3g, 4g, 5g; preferred: 5g'),
    write('slots', '/org/freedesktop/ModemManager1/SIM/0', '/org/freedesktop/ModemManager1/SIM/1', '/'),
    write('slot', '1'),
  ])
  return {
    set: (name: Extra, ...lines: string[]) => write(name, ...lines),
    get: async (name: Extra) => (await host.sh(`sort /etc/modem/${name}`)).trim(),
  }
}
