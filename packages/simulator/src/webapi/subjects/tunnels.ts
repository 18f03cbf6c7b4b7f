import { type Router, type Slot, slot } from '../../router'
import { among, anyText, bit, hostName, orEmpty, port } from '../checks'
import { type Check, type Checks, GET, type Operation, type Operations, POST, saving } from '../operation'
import { uplinkOf } from './wan'

const DIAL_SECONDS = 3
const ADDRESS = '198.51.100.23'

const account = { enabled: '0', server: '', username: '', password: '' }
const accountChecks = { enabled: bit, server: orEmpty(hostName), username: anyText, password: anyText }

const pptp = slot('pptp', () => ({ proto: 'pptp', ...account, defaultroute: '1' }))
const l2tp = slot('l2tp', () => ({ proto: 'l2tp', ...account, defaultroute: '1' }))
const vpn = slot('vpn', () => ({ proto: 'pptp', ...account, pptp_options: '' }))
const openvpn = slot('openvpn', () => ({
  enabled: '0',
  remote: '',
  port: '1194',
  proto: 'udp',
  dev_type: 'tun',
  ca: '',
  cert: '',
  key: '',
  client: '1',
  nobind: '1',
  verb: '3',
  comp_lzo: 'no',
}))

/** The uptime at each tunnel's last save. After a restart they all dial at once. */
const dialledAt = slot('tunnelsDialledAt', (): Record<string, number> => ({}))

type Tunnel = Slot<Record<string, string>>

const secondsSinceDial = (router: Router, { name }: Tunnel): number =>
  router.uptimeSeconds - (router.volatile(dialledAt)[name] ?? 0)

function isUp(router: Router, tunnel: Tunnel): boolean {
  const { enabled, pptp_options: _options, ...rest } = router.stored(tunnel)
  const complete = enabled === '1' && Object.values(rest).every(Boolean)
  return complete && uplinkOf(router) !== 'none' && secondsSinceDial(router, tunnel) >= DIAL_SECONDS
}

const redialling = (tunnel: Tunnel, checks: Checks<Record<string, string>>): Operation =>
  POST((router, fields) => {
    saving(tunnel, checks)(router, fields)
    router.volatile(dialledAt)[tunnel.name] = router.uptimeSeconds
  })

const status = (tunnel: Tunnel): Operation =>
  GET((router) => {
    const up = isUp(router, tunnel)
    const seconds = secondsSinceDial(router, tunnel) - DIAL_SECONDS
    const facts = { ip: ADDRESS, uptime: seconds, rx: seconds * 48_000, tx: seconds * 9000 }
    return Object.fromEntries([
      [`${tunnel.name}_status`, up ? '1' : '0'],
      ...Object.entries(facts).map(([name, value]) => [`${tunnel.name}_${name}`, up ? `${value}` : '']),
    ])
  })

const pemOf = (kind: string): Check =>
  orEmpty((text) => text.length <= 256 * 1024 && text.includes('-----BEGIN ') && text.includes(`${kind}-----`))

export const tunnelOperations: Operations = {
  get_pptp_msg: GET((router) => router.stored(pptp)),
  set_pptp: redialling(pptp, { ...accountChecks, proto: among('pptp'), defaultroute: bit }),
  get_pptp_status: status(pptp),

  get_l2tp_msg: GET((router) => router.stored(l2tp)),
  set_l2tp: redialling(l2tp, { ...accountChecks, proto: among('l2tp'), defaultroute: bit }),
  get_l2tp_status: status(l2tp),

  get_vpn_msg: GET((router) => router.stored(vpn)),
  set_vpn: redialling(vpn, { ...accountChecks, proto: among('pptp', 'l2tp'), pptp_options: anyText }),
  get_vpn_status: status(vpn),
  get_vpn_log: GET((router) => {
    const { enabled, proto, server } = router.stored(vpn)
    const lines = [
      isUp(router, vpn) && `${proto}: connected, local address ${ADDRESS}`,
      enabled === '1' && `${proto}: calling ${server}`,
    ]
    return { vpn_log: lines.filter(Boolean).join('\n') }
  }),

  get_openvpn_msg: GET((router) => router.stored(openvpn)),
  set_openvpn: redialling(openvpn, {
    enabled: bit,
    remote: orEmpty(hostName),
    port: orEmpty(port),
    proto: among('udp', 'tcp'),
    dev_type: among('tun', 'tap'),
    ca: pemOf('CERTIFICATE'),
    cert: pemOf('CERTIFICATE'),
    key: pemOf('PRIVATE KEY'),
  }),
  get_openvpn_status: GET((router) => ({ openvpn_status: isUp(router, openvpn) ? '1' : '0' })),
}
