import { type Router, slot } from '../../router'
import { among, macAddress } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { blacklist } from './blacklist'
import { dhcp, poolHead, reservations } from './dhcp-state'
import { isOnLan, lan } from './lan'
import { admits, radioOf } from './wifi'

export interface Terminal {
  name: string
  mac: string
  address: string
  link: 'cable' | '2' | '5'
}

const HOUSEHOLD = [
  ['desktop', 'cable'],
  ['nas', 'cable'],
  ['laptop', '5'],
  ['phone', '5'],
  ['tablet', '2'],
  ['printer', '2'],
  ['*', '2'],
] as const

/** The state that `set_wifi_client` gave each MAC. */
const clientStates = slot('wifiClientStates', (): Record<string, string> => ({}))

const isRejected = (router: Router, mac: string) => router.stored(clientStates)[mac] === 'REJECT'

/** The household, and a wired terminal for every other static lease. */
function allTerminals(router: Router): Terminal[] {
  const reserved = router.stored(reservations).filter(({ ip }) => isOnLan(router, ip))
  const taken = new Set([router.stored(lan).ipaddr, ...reserved.map(({ ip }) => ip)])
  const start = Number(router.stored(dhcp).dhcp_start)
  const terminals = new Map<string, Terminal>()

  HOUSEHOLD.forEach(([name, link], index) => {
    const mac = `02:a4:00:00:00:1${index}`
    let octet = start + 1 + index
    if (!reserved.some((row) => row.mac === mac)) {
      while (taken.has(`${poolHead(router)}.${octet}`)) octet++
      taken.add(`${poolHead(router)}.${octet}`)
    }
    const address = `${poolHead(router)}.${octet}`
    terminals.set(mac, { name, mac, address, link: link === '5' && router.profile === '2.4g-only' ? '2' : link })
  })
  for (const { name, mac, ip } of reserved) {
    terminals.set(mac, { name, mac, address: ip, link: terminals.get(mac)?.link ?? 'cable' })
  }
  return [...terminals.values()]
}

/** Those that the blacklist and the radios let in. A rejected one stays here, with its lease, to be let back in. */
function knownTerminals(router: Router): Terminal[] {
  const banned = new Set(router.stored(blacklist).mac_blacklist.map((mac) => mac.toLowerCase()))
  return allTerminals(router).filter(
    ({ link, mac }) => !banned.has(mac) && (link === 'cable' || admits(router, link, mac)),
  )
}

export const onlineTerminals = (router: Router): Terminal[] =>
  knownTerminals(router).filter(({ link, mac }) => link === 'cable' || !isRejected(router, mac))

function wifiClients(router: Router) {
  return knownTerminals(router).flatMap(({ link, mac, address }) => {
    if (link === 'cable') return []
    const { ssid, htmode } = radioOf(router, link)
    const client = { macaddr: mac, wifi_type_ssid: `${link === '2' ? '2.4G' : '5G'}/${ssid}` }
    if (isRejected(router, mac))
      return { ...client, ipaddr: '', rssi: '', speed: '', bandwidth: '', operation: 'REJECT' }
    const megahertz = Number(htmode.slice(2))
    const distance = Number(mac.slice(-1))
    return {
      ...client,
      ipaddr: address,
      rssi: `${-28 - distance * 9}`,
      speed: `${Math.round((megahertz * 21.65) / distance)}`,
      bandwidth: `${megahertz}`,
      operation: 'ACCEPT',
    }
  })
}

export const terminalOperations: Operations = {
  get_arp: GET((router) => ({
    list: onlineTerminals(router).map(({ address, mac }) => ({ ipaddr: address, macaddr: mac, interface: 'br-lan' })),
  })),
  get_dhcp_allocation: GET((router) => {
    const { dhcp_enabled, dhcp_lease } = router.stored(dhcp)
    const lease = Number(dhcp_lease)
    return {
      data: (dhcp_enabled === '1' ? knownTerminals(router) : []).map(({ name, address, mac }, index) => ({
        dhcp_host: name,
        dhcp_ip: address,
        dhcp_mac: mac.toUpperCase(),
        // A terminal renews at half time.
        dhcp_remain_lease: `${lease - ((router.uptimeSeconds + index * 2700) % Math.floor(lease / 2))}`,
      })),
    }
  }),
  get_wifi_client: GET((router) => ({ list: wifiClients(router) })),
  set_wifi_client: POST((router, fields) => {
    const checks = { macaddr: macAddress, operation: among('ACCEPT', 'REJECT') }
    const { macaddr, operation } = accept<Record<keyof typeof checks, string>>(fields, checks)
    if (!macaddr || !operation) refuse(BAD_VALUE, 'macaddr and operation are needed')
    router.stored(clientStates)[macaddr.toLowerCase()] = operation
    return { return_operation: operation }
  }),
}
