import { HAS_DEVICES } from '../../../host/brand-options'
import { joinTerminals } from '../../../model/join-terminals'
import type { DhcpLease, Neighbour } from '../../../model/neighbours'
import { normalizeMac } from '../../../model/parsers/mac'
import { readRoles } from '../roles'
import { execCall, listIn, type ProgramResult } from '../rpc'
import type { Router } from '../subject'
import { withNames } from './device-names'
import { defaultRouteOf, readLinks } from './interfaces'

/** The hosts that have answered on a local network. */
export async function readNeighbours(router: Router): Promise<(Neighbour & { network: string })[]> {
  const [table, { all }, { lan }] = await Promise.all([
    router.readIfThere<ProgramResult>(...execCall('/sbin/ip', ['-4', 'neigh', 'show'])),
    readLinks(router),
    readRoles(router),
  ])
  // An access point has its default route on the LAN.
  const local = all.filter((link) => link.interface === lan || (link.proto === 'static' && !defaultRouteOf(link)))
  return [...`${table?.stdout}`.matchAll(/^(\S+) dev (\S+) +lladdr (\S+)/gm)].flatMap(
    ([, address, device, mac = '']) => {
      const network = local.find((link) => link.l3_device === device)?.interface
      return network ? { address, mac: normalizeMac(mac), network } : []
    },
  )
}

export async function readLeases(router: Router): Promise<DhcpLease[]> {
  type Leases = { dhcp_leases: { hostname?: string; macaddr?: string; ipaddr?: string; expires?: number | false }[] }
  const leases = await router.readIfThere<Leases>('luci-rpc', 'getDHCPLeases')
  return listIn(leases?.dhcp_leases).map(({ hostname, macaddr = '', ipaddr, expires }) => ({
    ...(hostname && { name: hostname }),
    mac: normalizeMac(macaddr),
    address: ipaddr,
    remainingSeconds: expires === false ? undefined : expires,
  }))
}

export async function readKnown(router: Router): Promise<Neighbour[]> {
  const [leases, neighbours] = await Promise.all([readLeases(router), readNeighbours(router)])
  const known = joinTerminals(
    leases.map(({ remainingSeconds: _, ...lease }) => lease),
    neighbours,
  )
  return HAS_DEVICES ? withNames(router, known) : known
}
