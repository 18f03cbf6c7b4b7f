import { readFileSync } from 'node:fs'
import { parseUci } from '../../../simulator/src/openwrt/uci-file'
import nftables from '../../src/features/nftables/feature'
import type { Feature } from '../../src/manifest/feature'
import type { Host } from '../harness/host'

// Stands in for fw4 and uci, as far as `console-nftables` meets them. Checked against firewall4 b6e5157: `sbin/fw4`
// (lock, state file, order), `ruleset.uc` (established flows are accepted first), `main.uc` (`run_includes`).

const RULE_SET = `table inet fw4
flush table inet fw4
table inet fw4 {
  chain forward {
    type filter hook forward priority filter
    ct state vmap { established : accept, related : accept }
    include "/var/fw4-rules"
  }
  chain output_wan {}
  chain output {
    type filter hook output priority filter
    oifname { "wan", "wwan0" } jump output_wan comment "!fw4: Handle wan IPv4/IPv6 output traffic"
  }
}
`

const FW4 = `#!/var/bin/sh
{
  /usr/bin/flock -x 9
  nft -f /var/fw4-rule-set
  touch /var/run/fw4.state
  for name in $(uci show | sed -n 's/=include$//p'); do
    [ "$(uci get $name.type)" != script ] || sh -c "exec 9>&-; config() { exit 1; }; . '$(uci get $name.path)'"
  done
  echo >>/var/fw4-loads
} 9>/var/run/fw4.lock
`

// A file for each section and option. What the router's own scripts set lies apart, and outlasts a save.
const UCI = `#!/var/bin/sh
while [ "\${1#-}" != "$1" ]; do shift; done
case $1 in
get) cat "/var/uci/saved/$2" 2>/dev/null || cat "/var/uci/set/$2" 2>/dev/null ;;
set) echo "\${2#*=}" >"/var/uci/set/\${2%%=*}" ;;
delete) rm "/var/uci/set/$2"* ;;
show) cat /var/uci/shown; cd /var/uci/set; for key in *; do [ ! -e "$key" ] || echo "$key=$(cat "$key")"; done ;;
esac
`

const APPLETS = 'sh awk basename cat date grep ip mkdir rm sed touch tr'

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`

/** The firewall of a test host. */
export interface Firewall {
  /** Takes the simulator's `/etc/config/firewall` and reloads, as procd has fw4 do after a save or a rollback. */
  reload(config: string | undefined): Promise<void>
  /** Runs a command line in busybox ash, with nothing on its path but a router's programs. */
  ash(script: string): Promise<string>
  /** How often fw4 has loaded its rules. */
  loads(): Promise<number>
}

/** Installs these features' router files, as their package does, on a host that forwards packets. */
export async function installFirewall(host: Host, features: readonly Feature[]): Promise<Firewall> {
  await host.sh(`mount -t tmpfs lab /usr/libexec
    mkdir -p /var/bin /var/uci/set
    for applet in ${APPLETS}; do ln -s $(command -v busybox) /var/bin/$applet; done
    ln -s $(command -v nft) /var/bin/nft
    touch /var/uci/shown /var/fw4-loads
    echo 1 >/proc/sys/net/ipv4/ip_forward
    echo 1 >/proc/sys/net/ipv6/conf/all/forwarding`)
  const routerFiles = [nftables, ...features].flatMap(({ id, routerFiles = [] }) =>
    routerFiles.map(({ path, source }) => {
      const text = readFileSync(new URL(`../../src/features/${id}/${source}`, import.meta.url), 'utf8')
      return host.write(path, text.replace('#!/bin/sh', '#!/var/bin/sh'), '755')
    }),
  )
  await Promise.all([
    ...routerFiles,
    host.write('/var/fw4-rule-set', RULE_SET),
    host.write('/var/bin/fw4', FW4, '755'),
    host.write('/var/bin/uci', UCI, '755'),
    host.write('/var/bin/logger', '#!/var/bin/sh\necho "$*" >>/var/log\n', '755'),
  ])
  const ash = (script: string) => host.sh(`PATH=/var/bin exec sh -ec ${quoted(script)}`)
  await ash('/usr/libexec/console-nftables enable')

  return {
    ash,
    loads: async () => (await host.sh('cat /var/fw4-loads')).length,
    async reload(config = '') {
      const sections = parseUci(config)
      const values = sections.flatMap(({ name, options }) =>
        Object.entries(options).map(([option, value]) => [`firewall.${name}.${option}`, [value].flat().join(' ')]),
      )
      // Of fw4's own rules, only those that block MACs at all hours.
      const blocked = sections.flatMap(({ type, options: { src_mac, start_time, enabled } }) =>
        type === 'rule' && src_mac && !start_time && enabled !== '0' ? src_mac : [],
      )
      await ash(`rm -rf /var/uci/saved; mkdir /var/uci/saved
        ${values.map(([key, value = '']) => `printf '%s\\n' ${quoted(value)} >/var/uci/saved/${key}`).join('\n')}
        echo ${quoted(sections.map(({ name, type }) => `firewall.${name}=${type}`).join('\n'))} >/var/uci/shown
        echo ${quoted(values.map(([key, value = '']) => `${key}=${quoted(value)}`).join('\n'))} >>/var/uci/shown
        echo ${quoted(blocked.map((mac) => `ether saddr ${mac} reject`).join('\n'))} >/var/fw4-rules
        fw4 reload`)
    },
  }
}
