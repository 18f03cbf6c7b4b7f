import { readFileSync } from 'node:fs'
import { createOpenwrtSimulator } from '@router/simulator'
import { createDevice } from '../../src/device'
import modemManager from '../../src/features/modem-manager/feature'
import type { Feature } from '../../src/manifest/feature'
import { type FeatureBindings, openwrt, rpcdAclWith } from '../../src/openwrt'
import type { Fetch } from '../harness/console'
import type { Host } from '../harness/host'
import { MODEM_DEVICE } from '../programs/modem-manager'

/** The stand-ins lie here, first on a script's `PATH`. */
export const TOOLS = '/run/tools'

// A file for each option. What is not committed lies in /run, where a restart would lose it, and hides the other.
const UCI = `[ "$1" = -q ] && shift
name=\${2%%=*}
case "$1" in
get) { cat "/run/uci/$name" || cat "/etc/uci/$name"; } 2>/dev/null | grep . ;;
set) printf '%s\\n' "\${2#*=}" >"/run/uci/$name" ;;
delete) : >"/run/uci/$name" ;;
revert) rm -f "/run/uci/$name" "/run/uci/$name".* ;;
commit) for file in /run/uci/*; do [ ! -e "$file" ] || mv "$file" /etc/uci; done ;;
show) cd /etc/uci && grep . * | sed "s/:\\(.*\\)/='\\1'/" ;;
esac`

const JSONFILTER = `#!${process.execPath}
const value = JSON.parse(require('node:fs').readFileSync(0, 'utf8'))[process.argv.at(-1).replace('@.', '')]
if (value === undefined) process.exit(1)
console.log(String(value))`

// The steps of OpenWrt's protocol script up to the data call, which a scripted modem cannot make.
const IFUP = `ifdown "$1"
option() { uci get "network.$interface.$1"; }
mm() { mmcli --modem="$(option device)" "$@" 2>/dev/null; }
interface=$1
facts=$(mm --output-keyvalue) || exit 0
if echo "$facts" | grep -q 'generic.state *: locked'; then
  pin=$(option pincode) && mmcli --sim="$(echo "$facts" | sed -n 's/^modem.generic.sim *: //p')" --pin="$pin" || exit 0
  while mm --output-keyvalue | grep -Eq 'generic.state *: (locked|initializing)'; do :; done
fi
mm --enable || exit 0
case $(option allowedmode) in
'') mm --set-allowed-modes=any ;;
?g) mm --set-allowed-modes="$(option allowedmode)" || exit 0 ;;
*) preferred=$(option preferredmode) && mm --set-preferred-mode="$preferred" --set-allowed-modes="$(option allowedmode)" || exit 0 ;;
esac
mm --3gpp-register-in-operator="$(option plmn)" && touch "/run/up.$1"
true`

const SHELL_TOOLS = {
  uci: UCI,
  ubus: 'true',
  ifup: IFUP,
  ifdown: 'rm -f "/run/up.$1"',
  ifstatus: `[ -e "/run/up.$1" ] && echo '{ "up": true }' || echo '{ "up": false }'`,
}

/** Runs a script of the router's, or one of the stand-ins, in busybox's shell. */
export const runScript = (host: Host, script: string, input = '') =>
  host.run(
    'env',
    `PATH=${TOOLS}:/usr/bin:/bin`,
    'sh',
    '-c',
    'printf %s "$1" | busybox ash -c "$2"',
    'sh',
    input,
    script,
  )

async function install(host: Host, features: readonly Feature[]): Promise<void> {
  // Folders of the host's own hide the machine's.
  await host.sh(`mount -t tmpfs lab /usr/libexec
    mkdir -p /run/uci /etc/uci ${TOOLS}
    echo modemmanager >/etc/uci/network.wwan.proto
    echo ${MODEM_DEVICE} >/etc/uci/network.wwan.device
    for applet in sed grep tr sort cut cat; do ln -s "$(command -v busybox)" ${TOOLS}/$applet; done`)
  await host.write(`${TOOLS}/jsonfilter`, JSONFILTER, '755')
  for (const [name, text] of Object.entries(SHELL_TOOLS))
    await host.write(`${TOOLS}/${name}`, `#!/bin/sh\n${text}\n`, '755')
  for (const { id, routerFiles = [] } of features)
    for (const { path, source } of routerFiles) {
      const text = readFileSync(new URL(`../../src/features/${id}/${source}`, import.meta.url), 'utf8')
      await host.write(path, text.replace('#!/bin/sh', '#!/usr/bin/env -S busybox ash'), '755')
    }
}

/** Stands in for rpcd's scripts. The simulator still checks the rights, and the script on the host gives the answer. */
const scriptsOn =
  (host: Host, paths: readonly string[], fetch: Fetch): Fetch =>
  async (url, init) => {
    const calls: { params: [string, string, string, object] }[] = await new Response(init?.body).json()
    const replies: { result?: unknown[] }[] = await (await fetch(url, init)).json()
    for (const [index, reply] of replies.entries()) {
      const [, object, method, args] = calls[index]?.params ?? []
      const path = `/usr/libexec/rpcd/${object}`
      if (!reply.result || !paths.includes(path)) continue
      const { stdout } = await runScript(host, `${path} call ${method}`, JSON.stringify(args))
      reply.result = [0, JSON.parse(stdout)]
    }
    return Response.json(replies)
  }

/** The kit, signed in to a router whose interface `wwan` has the host's modem, and whose scripts run on that host. */
export async function openModemConsole(host: Host, manifest: Feature, bindings: FeatureBindings) {
  await install(host, [modemManager, manifest])
  const features = [bindings]
  const simulator = createOpenwrtSimulator({
    acl: rpcdAclWith(features),
    configuration: '5g-home',
    packages: ['modemmanager', 'console-sms'],
  })
  const paths = manifest.routerFiles?.map(({ path }) => path) ?? []
  const device = createDevice({
    backend: openwrt({ url: '/', features, fetch: scriptsOn(host, paths, simulator.fetch) }),
  })
  await device.signIn({ username: 'root', password: 'admin' })
  return device
}
