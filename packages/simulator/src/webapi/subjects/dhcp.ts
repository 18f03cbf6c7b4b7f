import { anyText, between, bit, hostName, ipv4, macAddress } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { dhcp, poolHead, type Reservation, reservations } from './dhcp-state'
import { isOnLan } from './lan'
import { onlineTerminals } from './terminals'

const END_BEFORE_START = '-6'

export const dhcpOperations: Operations = {
  get_dhcp_config: GET((router) => ({ data: { dhcp_head: poolHead(router), ...router.stored(dhcp) } })),
  set_dhcp_config: GET((router, fields) => {
    const stored = router.stored(dhcp)
    const next = {
      ...stored,
      ...accept<typeof stored>(fields, {
        dhcp_enabled: bit,
        dhcp_start: between(1, 254),
        dhcp_end: between(1, 254),
        dhcp_lease: between(60, 1440 * 3600),
        dhcp_option: anyText,
      }),
    }
    if (Number(next.dhcp_end) <= Number(next.dhcp_start)) refuse(END_BEFORE_START, 'end is not above start')
    const fits = [next.dhcp_start, next.dhcp_end].every((octet) => isOnLan(router, `${poolHead(router)}.${octet}`))
    if (next.dhcp_enabled === '1' && !fits) refuse(BAD_VALUE, 'the pool is outside the LAN')
    Object.assign(stored, next)
  }),

  get_static_dhcp: GET((router) => ({
    data: router.stored(reservations),
    arp_mac_list: onlineTerminals(router).map(({ mac, address }) => `${mac}(${address})`),
  })),
  set_static_dhcp: POST((router, fields) => {
    const given = accept<Reservation>(fields, { name: hostName, mac: macAddress, ip: ipv4, leasetime: anyText })
    const { name, ip, leasetime = '' } = given
    const mac = given.mac?.toLowerCase()
    if (!name || !mac || !ip) refuse(BAD_VALUE, 'name, mac and ip are needed')
    if (!isOnLan(router, ip)) refuse(BAD_VALUE, 'ip is outside the LAN')
    const rows = router.stored(reservations)
    const index = rows.findIndex((row) => row.mac === mac)
    rows[index < 0 ? rows.length : index] = { name, mac, ip, leasetime }
  }),
  delete_static_dhcp: POST((router, fields) => {
    const { maclist } = accept<{ maclist: string[] }>(fields, { maclist: [macAddress] })
    const doomed = new Set((maclist ?? refuse(BAD_VALUE, 'maclist is missing')).map((mac) => mac.toLowerCase()))
    router.config[reservations.name] = router.stored(reservations).filter(({ mac }) => !doomed.has(mac))
  }),
}
