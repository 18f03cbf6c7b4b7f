import { slot } from '../router'
import { hostsOf, isInside, lanAddressOf } from './lan'
import type { Machine } from './machine'
import { anyOr, hasPort, homeZoneOf, redirectAt } from './services/fw4'
import { isFalse, optionOf, type Section } from './uci-file'

const WEB_PORT = 80
// uhttpd closes a connection that has been idle this long.
const KEEP_ALIVE_MS = 20_000

/** When each open connection was last used. */
const connections = slot('connections', () => new Map<unknown, number>())

/** Whether a rule takes the owner's requests to the web server. */
function catchesOwner(machine: Machine, rule: Section): boolean {
  return (
    !isFalse(rule, 'enabled') &&
    ['*', homeZoneOf(machine)].includes(optionOf(rule, 'src')) &&
    !['dest', 'src_port', 'src_mac'].some((option) => rule.options[option]) &&
    anyOr(rule, 'proto', (protocol) => /^(tcp|tcpudp|all)$/.test(protocol)) &&
    anyOr(rule, 'src_ip', (network) => isInside(`${hostsOf(machine)[0]?.address}`, network)) &&
    anyOr(rule, 'dest_ip', (network) => isInside(lanAddressOf(machine), network)) &&
    anyOr(rule, 'dest_port', (range) => hasPort(range, WEB_PORT))
  )
}

/** Whether a request to `hostname` gets through. A name or a loopback address follows the router wherever it moves. */
export function reaches(machine: Machine, hostname: string, connection: unknown): boolean {
  if (/^(?!127\.)[\d.]+$/.test(hostname) && hostname !== lanAddressOf(machine)) return false
  const open = machine.router.volatile(connections)
  for (const [other, usedAt] of open) if (machine.now - usedAt >= KEEP_ALIVE_MS) open.delete(other)
  const rule = machine.running('firewall', 'rule').find((other) => catchesOwner(machine, other))
  // The firewall accepts an established connection before it looks at any rule.
  const isShut = (rule && optionOf(rule, 'target') !== 'ACCEPT') || redirectAt(machine, homeZoneOf(machine), WEB_PORT)
  if (isShut && !open.has(connection)) return false
  open.set(connection, machine.now)
  return true
}
