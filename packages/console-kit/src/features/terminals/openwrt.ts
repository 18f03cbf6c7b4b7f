import { execCall, listIn, type ProgramResult } from '../../backends/openwrt/rpc'
import { type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { defaultRouteOf, readLinks } from '../../backends/openwrt/subjects/interfaces'
import { normalizeMac } from '../../model/parsers/mac'
import { readLeases } from '../dhcp/openwrt'
import { blockedIn } from '../mac-blacklist/openwrt'
import { readRadios } from '../survey/openwrt'
import { joinTerminals } from './join-terminals'
import type { Terminal } from './model'

interface Station {
  mac?: string
  signal?: number
  /** The rate is in kbit/s. */
  tx?: { rate?: number; mhz?: number }
}

/** The hosts that have answered on a local network. */
export async function readNeighbours(router: Router): Promise<Partial<Terminal>[]> {
  const [table, { all }] = await Promise.all([
    router.readIfThere<ProgramResult>(...execCall('/sbin/ip', ['-4', 'neigh', 'show'])),
    readLinks(router),
  ])
  // An access point has its default route on the LAN.
  const local = all.filter((link) => link.interface === 'lan' || (link.proto === 'static' && !defaultRouteOf(link)))
  return [...`${table?.stdout}`.matchAll(/^(\S+) dev (\S+) +lladdr (\S+)/gm)].flatMap(
    ([, address, device, mac = '']) => {
      const network = local.find((link) => link.l3_device === device)?.interface
      return network ? { address, mac: normalizeMac(mac), network } : []
    },
  )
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
      blocked: false,
    }))
  })
  return (await Promise.all(lists)).flat()
}

async function readKnown(router: Router): Promise<Terminal[]> {
  const [leases, neighbours] = await Promise.all([readLeases(router), readNeighbours(router)])
  return joinTerminals(
    leases.map(({ remainingSeconds: _, ...lease }) => lease),
    neighbours,
  )
}

export const terminals: Subjects = {
  neighbours: reading(readKnown),

  terminals: reading<Terminal[]>(async (router) => {
    const [known, stations, configs] = await Promise.all([
      readKnown(router),
      readStations(router),
      router.configs('firewall'),
    ])
    return joinTerminals(
      // The firewall can block a terminal on a cable too, but only those on the WiFi are offered.
      known,
      stations,
      blockedIn(configs).map((mac) => ({ mac, blocked: true })),
    )
  }),
}
