import { mac, whole } from '../fields'
import type { Router } from '../subject'
import { type Configs, OWN_PREFIX, ofType, removeSection } from '../uci'
import { blockedIn } from './blacklist'
import { momentOf } from './time-zone'

// The blacklist's entries that end by themselves. A rule's `stop_date` would not do: it is in local time, which
// nftables reads by whatever zone is set when it loads. These hold seconds since the epoch.

export const PAUSE_TYPE = `${OWN_PREFIX}pause`

const macField = mac('mac')

/** The router's clock, in seconds since the epoch. */
export async function readClock(router: Router): Promise<number> {
  const [{ localtime = 0 }, configs] = await Promise.all([
    router.read<{ localtime: number }>('system', 'info'),
    router.configs('system'),
  ])
  return momentOf(localtime, configs)
}

/** The seconds that each running pause has left, by MAC. */
export async function readTimedPauses(router: Router): Promise<Record<string, number>> {
  const pauses = ofType((await router.configs('firewall')).firewall, PAUSE_TYPE)
  const now = pauses.length && (await readClock(router))
  return Object.fromEntries(
    pauses.flatMap((pause) => {
      const [address, left] = [macField.read(pause), Number(whole('until', 0).read(pause)) - now]
      return address && left > 0 ? [[address, left]] : []
    }),
  )
}

/** Removes every timed pause but those of these MACs. */
export function keepPauses({ firewall }: Configs, isKept: (address: string) => boolean): void {
  for (const pause of ofType(firewall, PAUSE_TYPE))
    if (!isKept(`${macField.read(pause)}`)) removeSection(firewall, pause)
}

/** The whole blacklist. A pause that `configs` no longer holds is not in it. */
export function blockedOrPaused(configs: Configs, running: Record<string, number>): string[] {
  const paused = ofType(configs.firewall, PAUSE_TYPE).map((pause) => `${macField.read(pause)}`)
  return [...new Set([...blockedIn(configs), ...paused.filter((address) => running[address])])]
}

/** Ends the pauses that a new blacklist leaves out, and gives those of its entries that have no end. */
export function withoutPaused(configs: Configs, blacklist: string[], running: Record<string, number>): string[] {
  keepPauses(configs, (address) => !!running[address] && blacklist.includes(address))
  return blacklist.filter((address) => !running[address] || blockedIn(configs).includes(address))
}
