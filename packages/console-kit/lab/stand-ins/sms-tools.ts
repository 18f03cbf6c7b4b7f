import type { Host } from '../harness/host'
import { TOOLS } from './modem-router'

const APPLETS = 'awk date ln ls md5sum mv readlink tail wc'

// The option that mmcli has since 1.22, done as its source does: the file's bytes become the text. All else is real.
const NEWER_MMCLI = String.raw`#!/bin/sh
for argument; do
  case $argument in
  --help-messaging) echo '  --messaging-create-sms-with-text=[File path]' && exit ;;
  --messaging-create-sms=*) number=$(echo "$argument" | sed -n "s/^[^=]*=number=\('[+0-9]*'\)$/\1/p") ;;
  --messaging-create-sms-with-text=*) file=$(echo "$argument" | cut -d = -f 2) ;;
  esac
done
[ -n "$file" ] || exec /usr/bin/mmcli "$@"
name=org.freedesktop.ModemManager1
gdbus call --system --dest $name --object-path /org/freedesktop/ModemManager1/Modem/0 --method $name.Modem.Messaging.Create \
  "{'number': <$number>, 'text': <\"$(sed 's/[\\"]/\\&/g' "$file" && echo '"')>}"
`

// What uqmi's source prints. A file under /run/qmi is a slot, and a call that meets another leaves /run/overlap.
const UQMI = String.raw`#!/bin/sh
mkdir /run/qmi/busy || touch /run/overlap
trap 'rmdir /run/qmi/busy' EXIT
[ "$6" = --storage ] || { /bin/sleep 0.05 && echo '{"type":"lte"}' && exit; }
cd "/run/qmi/$7" || { echo '"Not supported"' && exit 255; }
case $8 in
--list-messages) echo "[$(ls | tr '\n' , | sed 's/,$//')]" ;;
--get-raw-message) [ -e "$9" ] && echo "\"$(tr A-F a-f <"$9" | sed 's/../ &/g; s/^ //')\"" ;;
--delete-message) rm "$9" ;;
esac
`

/** Has the scripts use busybox's tools, as on a router. */
export const linkBusyboxTools = (host: Host) =>
  host.sh(`for applet in ${APPLETS}; do ln -sf "$(command -v busybox)" ${TOOLS}/$applet; done`)

export const installNewerMmcli = (host: Host) => host.write(`${TOOLS}/mmcli`, NEWER_MMCLI, '755')

/** Hands the interface `wwan` to a stand-in for uqmi, whose SIM holds these messages. */
export async function switchToUqmi(host: Host, pdus: readonly string[]): Promise<void> {
  await host.write(`${TOOLS}/uqmi`, UQMI, '755')
  // Two callers can both find no other uqmi. Here all do, so that only the lock keeps them apart.
  await host.write(`${TOOLS}/pidof`, '#!/bin/sh\nexit 1\n', '755')
  await host.sh(`mkdir -p /run/qmi/sim
    ${pdus.map((pdu, slot) => `printf ${pdu} >/run/qmi/sim/${slot}`).join('\n')}
    echo qmi >/etc/uci/network.wwan.proto
    echo /dev/cdc-wdm0 >/etc/uci/network.wwan.device`)
}
