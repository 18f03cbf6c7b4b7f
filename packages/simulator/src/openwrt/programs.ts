import { carries } from '../line'
import { flash, unpackBackup } from './backup'
import { hostsOf } from './lan'
import type { Machine, Output, Program } from './machine'
import { judgeImage } from './objects/system'
import { stationsOf } from './objects/wireless'
import { armWifiTimes, WIFI_TIMES_SCRIPT } from './packages/wifi-times'
import { canResolve, hasRoute, ping } from './ping'
import { ruleSetLoads, warningsOf } from './services/fw4'
import { optionOf } from './uci-file'
import { uqmi } from './uqmi'

const lines = (...text: string[]): Output => ({ stdout: `${text.join('\n')}\n` })

const backupAt = (path: string | undefined, { router, uploads }: Machine) =>
  unpackBackup(router.volatile(uploads)[`${path}`]?.bytes)

const badAddress = (host: string, prefix = ''): Output => ({ code: 1, stderr: `${prefix}bad address '${host}'\n` })

/** Nothing is sent anywhere: the name and the line decide, and a name under `.invalid` does not resolve. */
const networkTool =
  (
    report: (host: string, address: string, machine: Machine) => Output,
    unknown: (host: string) => Output = badAddress,
  ): Program =>
  (params, machine) => {
    const host = `${params.at(-1)}`
    const isName = !/^(http:\/\/)?([\d.]+|\[?[\da-f]*:[\da-f:]*]?)\/?$/.test(host)
    if (/\.invalid\/?$/.test(host) || (isName && !canResolve(machine))) return unknown(host)
    return report(host, params.some((param) => /^-(6|type=aaaa)$/.test(param)) ? '2001:db8::80' : '192.0.2.80', machine)
  }

const fourDigits = (group: string): string => group.replace(':', '').padStart(4, '0')

function reverseNameOf(address: string): string {
  if (!address.includes(':')) return `${address.split('.').reverse().join('.')}.in-addr.arpa`
  const [head = '', tail = ''] = address.split('::').map((half) => half.replace(/\w+:?/g, fourDigits))
  return `${[...(head.padEnd(32 - tail.length, '0') + tail)].reverse().join('.')}.ip6.arpa`
}

/** busybox looks an address up in reverse only if it is given no type. */
function nslookup(params: string[], machine: Machine): Output {
  const answer = (...text: string[]) => lines('Server:\t\t127.0.0.1', 'Address:\t127.0.0.1:53', '', ...text, '')
  const unknown = (name: string) => ({ code: 1, ...answer(`** server can't find ${name}: NXDOMAIN`) })
  const host = `${params.at(-1)}`
  if (/:|^[\d.]+$/.test(host))
    return params.length > 1 ? unknown(host) : answer(`${reverseNameOf(host)}\tname = www.example`)
  return networkTool((name, address) => answer(`Name:\t${name}`, `Address: ${address}`), unknown)(params, machine)
}

function sysupgrade(params: string[], machine: Machine): Output {
  const { router, uploads } = machine
  const path = `${params.at(-1)}`
  if (params[0] === '--restore-backup') {
    const files = backupAt(path, machine)
    Object.assign(machine.files, files)
    return { code: files ? 0 : 1 }
  }
  if (!judgeImage(machine, path).valid) return { code: 1, stderr: 'Image check failed.\n' }
  const named = /\d+\.\d+\.\d+/.exec(`${router.volatile(uploads)[path]?.name}`)?.[0]
  router.goDown('upgrade', () => {
    router.version = named ?? router.version.replace(/\d+$/, (patch) => `${Number(patch) + 1}`)
    if (params.includes('-n')) router.config = {}
    flash(machine)
  })
  return { code: 246, stderr: 'upgrade: Commencing upgrade. Closing all shell sessions.\n' }
}

/** What `file.exec` can run, by path. */
export const PROGRAMS: Readonly<Record<string, Program | undefined>> = {
  '/sbin/sysupgrade': sysupgrade,

  '/sbin/firstboot'(_, { router }) {
    router.goDown('reset', () => {
      router.config = {}
    })
    return {}
  },

  '/bin/tar'([, path], machine) {
    const files = backupAt(path, machine)
    return files
      ? lines(...Object.keys(files).map((name) => name.slice(1)))
      : { code: 1, stderr: 'tar: invalid magic\n' }
  },

  '/etc/init.d/cron': () => ({}),

  [WIFI_TIMES_SCRIPT]: (_, machine) => armWifiTimes(machine),

  '/sbin/ip': (_, machine) =>
    lines(
      '203.0.113.1 dev wan lladdr 02:00:00:00:03:01 REACHABLE',
      ...[...hostsOf(machine).filter(({ band }) => !band), ...stationsOf(machine)].map(
        ({ address, mac }) => `${address} dev ${optionOf(machine.home, 'device')} lladdr ${mac} REACHABLE`,
      ),
      '192.0.2.99 dev br-lan FAILED',
    ),

  '/sbin/uqmi': uqmi,
  // The console's lock around it. Calls never overlap here.
  '/usr/libexec/console-uqmi': uqmi,

  '/sbin/fw4'([action], machine) {
    if (!ruleSetLoads(machine)) return { code: 1, stderr: 'Error: Range negative size\n' }
    if (action === 'reload') machine.reloadFirewall()
    return { ...(action === 'check' && lines('Ruleset passes nftables check.')), stderr: warningsOf(machine) }
  },

  '/bin/ping': networkTool(ping, (host) => badAddress(host, 'ping: ')),
  '/bin/traceroute': networkTool(
    (host, address) => {
      const [gateway, bytes] = address.includes(':') ? ['2001:db8:1::1', 72] : ['203.0.113.1', 46]
      return lines(
        `traceroute to ${host} (${address}), 20 hops max, ${bytes} byte packets`,
        ` 1  ${gateway}  1.100 ms`,
        ` 2  ${address}  14.200 ms`,
      )
    },
    (host) => badAddress(host, 'traceroute: '),
  ),
  '/usr/bin/nslookup': nslookup,
  '/usr/bin/wget': networkTool((url, address, machine) =>
    hasRoute(machine) && carries(machine.router)
      ? { stderr: `Downloading '${url}'\nConnecting to ${address}:80\nDownload completed (1256 bytes)\n` }
      : { code: 4, stderr: `Downloading '${url}'\nConnection error: Connection timed out\n` },
  ),
}
