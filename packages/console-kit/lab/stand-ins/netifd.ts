import { optionOf, parseUci, type Section, wordsOf } from '../../../simulator/src/openwrt/uci-file'
import type { Host } from '../harness/host'

// Stands in for netifd and its `wireguard.sh`, with wireguard-go for the kernel's module. Checked against OpenWrt
// 24.10's script (which options become which lines and routes) and netifd 7901e66's `iprule.c`. Like netifd, it starts
// an interface again only for a change to the interface's own options, and never for one to its addresses or peers.

const NOTICED = ['private_key', 'listen_port', 'mtu', 'fwmark', 'ip4table', 'ip6table', 'disabled']

const lineOf = (section: Section, key: string, option: string) =>
  wordsOf(section, option).map((value) => `${key}=${value}`)

function peerLinesOf(peer: Section): string[] {
  const host = optionOf(peer, 'endpoint_host')
  const endpoint = `${host.includes(':') ? `[${host}]` : host}:${optionOf(peer, 'endpoint_port') || 51820}`
  return [
    '[Peer]',
    ...lineOf(peer, 'PublicKey', 'public_key'),
    ...lineOf(peer, 'PresharedKey', 'preshared_key'),
    ...lineOf(peer, 'AllowedIPs', 'allowed_ips'),
    ...(host ? [`Endpoint=${endpoint}`] : []),
    ...lineOf(peer, 'PersistentKeepalive', 'persistent_keepalive'),
  ]
}

function upScriptOf(link: Section, network: readonly Section[]): string {
  const { name } = link
  const down = `ip link delete ${name} 2>/dev/null || true\nwhile [ -e /run/wireguard/${name}.sock ]; do sleep 0.05; done`
  if (optionOf(link, 'disabled') === '1') return down
  const peers = network.filter((peer) => peer.type === `wireguard_${name}` && optionOf(peer, 'disabled') !== '1')
  const routes = peers.flatMap((peer) =>
    optionOf(peer, 'route_allowed_ips') === '1' ? wordsOf(peer, 'allowed_ips') : [],
  )
  const tableOf = (route: string) => optionOf(link, route.includes(':') ? 'ip6table' : 'ip4table') || 'main'
  return [
    down,
    `wireguard-go ${name} >/dev/null 2>&1`,
    `wg setconf ${name} /dev/stdin <<EOF`,
    '[Interface]',
    ...lineOf(link, 'PrivateKey', 'private_key'),
    ...lineOf(link, 'ListenPort', 'listen_port'),
    ...lineOf(link, 'FwMark', 'fwmark'),
    ...peers.flatMap(peerLinesOf),
    'EOF',
    ...wordsOf(link, 'addresses').map((address) => `ip address add ${address} dev ${name}`),
    `ip link set ${name} mtu ${optionOf(link, 'mtu') || 1420} up`,
    ...routes.map((route) => `ip route add ${route} dev ${name} table ${tableOf(route)}`),
  ].join('\n')
}

const RULE_WORDS = {
  priority: 'priority',
  mark: 'fwmark',
  lookup: 'lookup',
  suppress_prefixlength: 'suppress_prefixlength',
  action: 'type',
}

function ruleOf(rule: Section): string {
  const words = Object.entries(RULE_WORDS).flatMap(([option, word]) =>
    rule.options[option] ? [word, optionOf(rule, option)] : [],
  )
  return `ip ${rule.type === 'rule6' ? '-6' : '-4'} rule add ${words.join(' ')}`
}

// These add `network` and `dhcp` to the uci of `fw4.ts`, and tell an interface's device.
const TOOLS = {
  uci: `case "$*" in
*'show network') cat /var/netifd/uci ;;
*'get network.'* | *'get dhcp.'*) grep -F "$3=" /var/netifd/uci | cut -d = -f 2- | grep . ;;
*) exec /var/netifd/firewall-uci "$@" ;;
esac`,
  ubus: `printf '{ "l3_device": "%s" }\\n' "\${4##*.}"`,
  jsonfilter: `cut -d '"' -f 4`,
  ifup: 'PATH=/usr/sbin:/usr/bin exec /bin/sh -e "/var/netifd/up.$1"',
}

function uciLinesOf(config: string, sections: readonly Section[]): string[] {
  return sections.flatMap((section) => {
    const path = `${config}.${section.type === 'dnsmasq' ? '@dnsmasq[0]' : section.name}`
    const lines = Object.keys(section.options).map((key) => `${path}.${key}=${wordsOf(section, key).join(' ')}`)
    return [`${path}=${section.type}`, ...lines]
  })
}

/** After `installFirewall`, on a host whose devices are named after their interfaces. It gives what reloads the network. */
export async function installNetifd(host: Host): Promise<(files: Record<string, string | undefined>) => Promise<void>> {
  await host.sh(`mkdir /var/netifd
    mv /var/bin/uci /var/netifd/firewall-uci
    for applet in cut md5sum sort; do ln -sf $(command -v busybox) /var/bin/$applet; done
    ln -s $(command -v wg) /var/bin/wg`)
  for (const [name, text] of Object.entries(TOOLS))
    await host.write(`/var/bin/${name}`, `#!/var/bin/sh\n${text}\n`, '755')
  const running = new Map<string, string>()

  return async (files) => {
    const [network = [], dhcp = []] = ['network', 'dhcp'].map((name) => parseUci(files[`/etc/config/${name}`] ?? ''))
    await host.write(
      '/var/netifd/uci',
      `${[...uciLinesOf('network', network), ...uciLinesOf('dhcp', dhcp)].join('\n')}\n`,
    )
    for (const link of network.filter((section) => optionOf(section, 'proto') === 'wireguard')) {
      const noticed = NOTICED.map((option) => optionOf(link, option)).join()
      await host.write(`/var/netifd/up.${link.name}`, upScriptOf(link, network))
      if (running.get(link.name) !== noticed) await host.sh(`/var/bin/ifup ${link.name}`)
      running.set(link.name, noticed)
    }
    await host.sh(`for family in -4 -6; do ip $family rule flush; ip $family rule add priority 32766 lookup main; done
      ${network.flatMap((section) => (/^rule6?$/.test(section.type) ? ruleOf(section) : [])).join('\n')}`)
  }
}
