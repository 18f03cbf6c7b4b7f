import { readFileSync } from 'node:fs'
import { parseUci } from '../../../simulator/src/openwrt/uci-file'
import vpn from '../../src/features/vpn/feature'
import vpnOpenVpn from '../../src/features/vpn-openvpn/feature'
import type { Fetch } from '../harness/console'
import type { Host } from '../harness/host'

// Stands in for /etc/init.d/openvpn, procd and logd. Checked against openwrt/packages 42525d3, net/openvpn/files:
// `openvpn.init` (`start_uci_instance`, `openvpn_add_instance`, `openvpn_get_credentials`) and `openvpn-hotplug`.

const NAME = 'console_vpn'
const SCRIPT = '/usr/libexec/console-vpn'
const APPLETS = 'sh cat cut env grep head ip mkdir rm sed sort tail tr'

// As in the original, the option for a login replaces the one for a key's password.
const START = `
credentials=
[ -z "$4" ] || { echo "$4" >/var/run/openvpn.${NAME}.pass; credentials="--askpass /var/run/openvpn.${NAME}.pass"; }
[ -z "$2" ] || {
  { echo "$2"; echo "$3"; } >/var/run/openvpn.${NAME}.userpass
  credentials="--auth-user-pass /var/run/openvpn.${NAME}.userpass"
}
openvpn --suppress-timestamps --writepid /run/pid --cd "\${1%/*}" --config "\${1##*/}" \\
  --up '/usr/libexec/openvpn-hotplug up' --down '/usr/libexec/openvpn-hotplug down' \\
  --route-up '/usr/libexec/openvpn-hotplug route-up' --script-security 2 $credentials 2>&1 |
  while read -r line; do echo "Mon Mar 15 10:00:00 2027 daemon.notice openvpn(${NAME})[$$]: $line" | tee -a /var/log; done`

const TOOLS = {
  '/usr/libexec/openvpn-hotplug': `export PATH=/var/bin ACTION=$1 INSTANCE=${NAME}; . /etc/hotplug.d/openvpn/*`,
  '/etc/init.d/dnsmasq': 'echo "$1" >>/var/dnsmasq-calls',
  '/var/bin/logread': 'grep -e "$2" /var/log',
  '/var/bin/uci': 'cat /var/enabled',
}

/** Puts the pack's own scripts on a router's host, where they run in busybox. */
export async function installOpenVpn(host: Host) {
  await host.sh(`mount -t tmpfs lab /usr/libexec
    mkdir -p /var/bin /var/etc /var/dnsmasq.d
    for applet in ${APPLETS}; do ln -s $(command -v busybox) /var/bin/$applet; done
    echo conf-dir=/var/dnsmasq.d >/var/etc/dnsmasq.conf.cfg01411c
    echo nameserver 203.0.113.1 >/var/resolv.conf.auto`)
  const own = [vpn, vpnOpenVpn].flatMap(({ id, routerFiles = [] }) =>
    routerFiles.map(({ path, source }) => {
      const text = readFileSync(new URL(`../../src/features/${id}/${source}`, import.meta.url), 'utf8')
      // A host's /tmp is the machine's.
      return host.write(path, text.replace('#!/bin/sh', '#!/var/bin/sh').replace('/tmp/resolv.conf.d', '/var'), '755')
    }),
  )
  const tools = Object.entries(TOOLS).map(([path, text]) => host.write(path, `#!/var/bin/sh\n${text}\n`, '755'))
  await Promise.all([...own, ...tools])

  return {
    /** Starts OpenVPN on a simulator's files. */
    async start(files: Record<string, string | undefined>) {
      const { options = {} } = parseUci(`${files['/etc/config/openvpn']}`).find(({ name }) => name === NAME) ?? {}
      const { enabled, config, username = '', password = '', cert_password = '' } = options as Record<string, string>
      await Promise.all([host.write(`${config}`, `${files[`${config}`]}`), host.write('/var/enabled', `${enabled}\n`)])
      const started = host.start('busybox', 'ash', '-c', START, 'sh', `${config}`, username, password, cert_password)
      async function stop() {
        await host.run('sh', '-c', 'kill $(cat /run/pid); rm /run/pid')
        await started.ended
      }
      return { ...started, stop }
    },

    /** The simulator still checks the rights, and the script on the host gives the answer. */
    withScript:
      (fetch: Fetch): Fetch =>
      async (url, init) => {
        const calls = await new Response(init?.body).json()
        const replies: { result?: unknown[] }[] = await (await fetch(url, init)).json()
        for (const [index, { result }] of replies.entries()) {
          const { command, params } = calls[index].params[3]
          if (command === SCRIPT && result?.[0] === 0)
            result[1] = await host.run('env', 'PATH=/var/bin', SCRIPT, ...params)
        }
        return Response.json(replies)
      },
  }
}
