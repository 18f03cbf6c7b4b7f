import type { Vital } from '../../device/backend'
import { ifSupported } from '../../device/device-error'
import { HAS_FAILOVER, HAS_STATION } from '../../host/brand-options'
import type { Working } from './change-note'
import { execCall, type ProgramResult, type Rpc } from './rpc'
import { readLinks, uplinksOf } from './subjects/interfaces'
import { readSteeredLinks, readSteering } from './subjects/mwan3'
import { readWorkingRadios } from './subjects/radios'
import { hasLeft } from './subjects/stations'
import { type Configs, isOn, itemsOf, named, ofType } from './uci'

/** What works now. The uplinks come last, the one in use first. What a router does not tell is left out. */
export async function readHealth(rpc: Rpc): Promise<Working[]> {
  const [scripts, ruleSet, radios, links] = await Promise.all([
    ifSupported(rpc.read<{ dnsmasq: { running?: boolean } }>('rc', 'list', { name: 'dnsmasq' })),
    // A reload that nftables refuses reports success, and leaves the old rules until the next boot has none.
    ifSupported(rpc.read<ProgramResult>(...execCall('/sbin/fw4', ['check']))),
    ifSupported(readWorkingRadios(rpc)),
    ifSupported(HAS_FAILOVER ? readSteeredLinks(rpc, readSteering(rpc)) : readLinks(rpc)),
  ])
  const working: Working[] = []
  if (scripts?.dnsmasq?.running) working.push(['dhcp'])
  if (ruleSet && !ruleSet.code) working.push(['firewall'])
  // fw4 passes over a section that it cannot read, and still succeeds.
  if (ruleSet && !ruleSet.stderr?.includes('skipped')) working.push(['firewall', 'every section'])
  for (const radio of radios ?? []) working.push(['wifi', radio])
  for (const uplink of links ? uplinksOf(links) : []) working.push(['uplink', uplink.interface])
  // Without a name, it stands for any uplink.
  if (HAS_FAILOVER && rpc.ubus.mwan3?.mayAsk() && working.at(-1)?.[0] === 'uplink') working.push(['uplink'])
  return working
}

function isSwitchedOff({ wireless }: Configs, name?: string): boolean {
  const radio = named(wireless, name)
  const isLive = ofType(wireless, 'wifi-iface').some(
    (network) => itemsOf(network, 'device').includes(`${name}`) && !isOn(network, 'disabled'),
  )
  return !!radio && (isOn(radio, 'disabled') || !isLive)
}

/** What must still work after a change: all but a spare uplink, a WiFi that it leaves, and a radio that it switches off. */
export function expectedAfter(before: readonly Working[], after: Configs): Working[] {
  // A new order is meant to move the traffic, and may have a modem redial. So any uplink will do.
  const inUse = HAS_FAILOVER && after.mwan3 ? before.at(-1) : before.find(([vital]) => vital === 'uplink')
  if (HAS_STATION && inUse && hasLeft(after, inUse[1]))
    return expectedAfter(
      before.filter(([vital]) => vital !== 'uplink'),
      after,
    )
  return before.filter((part) => (part[0] === 'uplink' ? part === inUse : !isSwitchedOff(after, part[1])))
}

/** The first of these that no longer works. */
export async function findFailure(rpc: Rpc, expected: readonly Working[] = []): Promise<Vital | undefined> {
  const working = (await readHealth(rpc)).map(String)
  return expected.find((part) => !working.includes(String(part)))?.[0]
}
