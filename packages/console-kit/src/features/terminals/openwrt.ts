import { readRoles } from '../../backends/openwrt/roles'
import { listIn } from '../../backends/openwrt/rpc'
import { changeConfigs } from '../../backends/openwrt/safe-apply'
import { command, type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { blockedIn, setBlocked } from '../../backends/openwrt/subjects/blacklist'
import { readKnown } from '../../backends/openwrt/subjects/neighbours'
import { readRadios } from '../../backends/openwrt/subjects/radios'
import { blockedOrPaused, keepPauses, readTimedPauses } from '../../backends/openwrt/subjects/timed-pauses'
import { HAS_DEVICES } from '../../host/brand-options'
import { joinTerminals } from '../../model/join-terminals'
import { normalizeMac } from '../../model/parsers/mac'
import type { Terminal, TerminalBlock } from './model'

interface Station {
  mac?: string
  signal?: number
  /** The rate is in kbit/s. */
  tx?: { rate?: number; mhz?: number }
}

async function readStations(router: Router): Promise<Partial<Terminal>[]> {
  const networks = Object.values(await readRadios(router)).flatMap((radio) => listIn(radio?.interfaces))
  const lists = networks.map(async ({ ifname, config }) => {
    if (!ifname || config?.mode !== 'ap') return []
    const stations = await router.readIfThere<{ results: Station[] }>('iwinfo', 'assoclist', { device: ifname })
    return listIn(stations?.results).map(({ mac = '', signal, tx }) => ({
      mac: normalizeMac(mac),
      network: config.ssid,
      signal,
      megabitsPerSecond: tx?.rate && Math.round(tx.rate / 1000),
      bandwidthMegahertz: tx?.mhz,
    }))
  })
  return (await Promise.all(lists)).flat()
}

export const bindings: Subjects = {
  terminals: reading<Terminal[]>(async (router) => {
    const [known, stations, configs, { isAccessPoint }] = await Promise.all([
      readKnown(router),
      readStations(router),
      router.configs('firewall'),
      readRoles(router),
    ])
    // An access point only bridges its terminals' traffic.
    if (isAccessPoint) return joinTerminals(known, stations)
    return joinTerminals(
      // The firewall can block a terminal on a cable too, but only those on the WiFi are offered.
      known,
      stations.map((station) => ({ ...station, blocked: false })),
      (HAS_DEVICES ? blockedOrPaused(configs, await readTimedPauses(router)) : blockedIn(configs)).map((mac) => ({
        mac,
        blocked: true,
      })),
    )
  }),

  blockTerminal: command<TerminalBlock>(
    (router, { mac, blocked }) =>
      changeConfigs(router, ['firewall'], (configs) => {
        if (HAS_DEVICES) keepPauses(configs, (other) => other !== mac)
        const old = blockedIn(configs)
        if (old.includes(mac) !== blocked)
          setBlocked(configs, blocked ? [...old, mac] : old.filter((other) => other !== mac))
      }),
    async (router) => !(await readRoles(router)).isAccessPoint,
  ),
}
