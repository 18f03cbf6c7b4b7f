import { lineOf } from '../../line'
import { type Router, slot } from '../../router'
import { among, anyText, ipv4, orEmpty } from '../checks'
import { accept, BAD_VALUE, GET, type Operations, POST, refuse } from '../operation'
import { cellular, isModemOnline } from './cellular'
import { wanIpv6Addresses } from './ipv6'
import { writeLog } from './log'
import { DOWNSTREAM, trafficOf, UPSTREAM } from './traffic'

const macOf = ({ unit }: Router) => `02:5e:10:${unit.macBytes}:02`
const NONE = '0.0.0.0'
const DOWN = { ipaddr: NONE, netmask: NONE, gateway: NONE }
const LEASE = { ipaddr: '203.0.113.24', netmask: '255.255.255.0', gateway: '203.0.113.1' }
const SESSION = { ipaddr: '198.51.100.77', netmask: '255.255.255.255', gateway: '198.51.100.1' }
const PROVIDER_DNS = '203.0.113.53'
/** The provider takes any account name with this password. */
const PPPOE_PASSWORD = 'broadband'
const DIAL_MS = 3000

export const wan = slot('wan', () => ({
  proto: 'dhcp',
  ipaddr: '',
  netmask: '',
  gateway: '',
  dns_primary: '',
  dns_secondary: '',
  username: '',
  password: '',
  service: '',
  ac: '',
}))

const dialling = slot('dialling', () => ({ doneAt: 0 }))

function isWanUp(router: Router): boolean {
  const { proto, password } = router.stored(wan)
  const inSession = password === PPPOE_PASSWORD && router.clock.now() >= router.volatile(dialling).doneAt
  const { cable, lease } = lineOf(router)
  return cable && (lease || proto === 'static') && (proto !== 'pppoe' || inSession)
}

export function uplinkOf(router: Router): string {
  const cellularFirst = router.stored(cellular).mobile_priority === '1'
  if (isModemOnline(router) && (cellularFirst || !isWanUp(router))) return '4g'
  return isWanUp(router) ? 'ether' : 'none'
}

export function addressing(router: Router) {
  const { proto, ipaddr, netmask, gateway } = router.stored(wan)
  if (!isWanUp(router)) return DOWN
  if (proto === 'static') return { ipaddr, netmask, gateway }
  return proto === 'pppoe' ? SESSION : LEASE
}

function nameservers(router: Router): string {
  const { proto, dns_primary, dns_secondary } = router.stored(wan)
  const servers = `${dns_primary} ${dns_secondary}`.trim() || (proto === 'static' ? '' : PROVIDER_DNS)
  return isWanUp(router) ? servers : ''
}

const ipv6Of = (router: Router): string[] => (isWanUp(router) ? wanIpv6Addresses(router) : [])

export const wanOperations: Operations = {
  get_wan_config: GET((router) => {
    const settings = router.stored(wan)
    const current = settings.proto === 'static' ? {} : addressing(router)
    return {
      data: { ...settings, ...current, macaddr: macOf(router), nameserver: nameservers(router), ipv6: ipv6Of(router) },
    }
  }),
  set_wan_config: POST((router, fields) => {
    const settings = router.stored(wan)
    const next = {
      ...settings,
      ...accept<typeof settings>(fields, {
        proto: among('dhcp', 'pppoe', 'static'),
        ipaddr: orEmpty(ipv4),
        netmask: orEmpty(ipv4),
        gateway: orEmpty(ipv4),
        dns_primary: orEmpty(ipv4),
        dns_secondary: orEmpty(ipv4),
        username: anyText,
        password: anyText,
        service: anyText,
        ac: anyText,
      }),
    }
    if (next.proto === 'static' && [next.ipaddr, next.netmask, next.gateway].some((value) => !value || value === NONE))
      refuse(BAD_VALUE, 'the address is incomplete')
    if (next.proto === 'pppoe' && !(next.username && next.password)) refuse(BAD_VALUE, 'the account is incomplete')
    Object.assign(settings, next)
    router.volatile(dialling).doneAt = router.clock.now() + DIAL_MS
    const refused = next.proto === 'pppoe' && next.password !== PPPOE_PASSWORD
    writeLog(router, 'net', refused ? 'pppoe: authentication failed' : `interface wan restarts with ${next.proto}`)
  }),
  get_wan_status: GET((router) => {
    const share = uplinkOf(router) === 'none' ? 0 : 1
    const status = {
      proto: router.stored(wan).proto,
      ipaddr: addressing(router).ipaddr,
      macaddr: macOf(router),
      uptime: `${router.uptimeSeconds}`,
    }
    return { data: { ...status, ipv6: ipv6Of(router), ...trafficOf(router, DOWNSTREAM * share, UPSTREAM * share) } }
  }),
  get_pppoe_status: GET((router) => ({
    pppoe_status: router.stored(wan).proto === 'pppoe' && isWanUp(router) ? '1' : '0',
  })),
  get_network_topology: GET((router) => ({
    internet: uplinkOf(router),
    lan: '1',
    wifi2: '1',
    wifi5: router.profile === '2.4g-only' ? '0' : '1',
    port: [
      { port: 'WAN', status: lineOf(router).cable ? '1' : '0' },
      { port: 'LAN1', status: '1' },
      { port: 'LAN2', status: '0' },
    ],
  })),
}
