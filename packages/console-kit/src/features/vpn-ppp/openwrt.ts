import { settings } from '../../backends/openwrt/editable'
import { refuseField } from '../../backends/openwrt/fields'
import { facesInternet } from '../../backends/openwrt/roles'
import { reading, type Subjects } from '../../backends/openwrt/subject'
import { addressingOf, readLinks, trafficOf } from '../../backends/openwrt/subjects/interfaces'
import { setInWanZone } from '../../backends/openwrt/subjects/zones'
import {
  addSection,
  ensureSection,
  isOn,
  named,
  removeSection,
  type Section,
  setFlag,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import type { TunnelClient, TunnelStatus } from '../tunnel/model'
import { askScript, failureIn, PPP_INTERFACES, type Signs } from '../vpn/openwrt-script'

// netifd would put a tunnel's default route in the place of the uplink's, which is then lost when the tunnel ends.
// These two cover the same addresses and leave it alone.
const HALVES = { low: '0.0.0.0/1', high: '128.0.0.0/1' }

// Without a checkup, netifd dials L2TP only once. The MTU leaves room for the tunnel's own headers.
const NEW_TUNNEL = { defaultroute: '0', ipv6: '0', checkup_interval: '60', mtu: '1400' }

/** pppd runs as root, and has options that start a program or read a file. These do neither. */
const HARMLESS_OPTION =
  /(^| )((refuse|require)-(pap|chap|eap|mschap(-v2)?)|no(mppe|ccp|vj|vjccomp|pcomp|accomp|bsdcomp|deflate)|debug|mppe +(required|stateless|no40|no56|no128|,)+|(mtu|mru|lcp-echo-(interval|failure)) +\d{1,5})(?!\S)/g

/** The script for L2TP puts the login between quotes, in a file of pppd's. */
const quote = (text: string, type: string) => (type === 'l2tp' ? text.replace(/["\\]/g, '\\$&') : text)
const unquote = (text: string, type: string) => (type === 'l2tp' ? text.replace(/\\(.)/g, '$1') : text)

function clientIn(network: Section[], name: string, firstType: TunnelClient['type']): TunnelClient {
  const section = named(network, name)
  const type = (textOf(section, 'proto') || firstType) as TunnelClient['type']
  return {
    enabled: !!section && !isOn(section, 'disabled'),
    type,
    server: textOf(section, 'server'),
    username: unquote(textOf(section, 'username'), type),
    password: unquote(textOf(section, 'password'), type),
    defaultRoute: isOn(section, 'console_all_traffic', true),
    pptpOptions: textOf(section, 'pppd_options'),
  }
}

function refuseUnsafe({ username, password, pptpOptions }: Partial<TunnelClient>): void {
  for (const [field, value = ''] of Object.entries({ username, password, pptpOptions })) {
    if (/\p{Cc}/u.test(value)) refuseField(field, { code: 'ascii' })
  }
  const name = pptpOptions?.replace(HARMLESS_OPTION, '').match(/\S+/)?.[0]
  if (name) refuseField('pptpOptions', { code: 'unsafeOption', name })
}

/** A client of one protocol or, without `only`, of either. */
const client = (name: string, only?: TunnelClient['type']) =>
  settings<TunnelClient, true>({
    configs: ['network', 'firewall'],
    find: (_, roles) => facesInternet(roles),
    read: (_, { network }) => ({
      ...clientIn(network, name, only ?? 'pptp'),
      ...(only && { type: undefined, pptpOptions: undefined }),
    }),
    write(_, changes, configs, _live, roles) {
      refuseUnsafe(changes)
      const { network } = configs
      const { enabled, type, server, username, password, defaultRoute, pptpOptions } = {
        ...clientIn(network, name, only ?? 'pptp'),
        ...changes,
      }
      const section = ensureSection(network, 'interface', name, NEW_TUNNEL)
      setOptions(section, {
        proto: type,
        server,
        username: quote(username, type),
        password: quote(password, type),
        pppd_options: type === 'pptp' ? pptpOptions : '',
        // Missed echoes and their interval. A change makes netifd dial again, which new routes alone would not, and
        // only then do DNS and IPv6 follow the routes.
        keepalive: defaultRoute ? '4 5' : '6 5',
      })
      setFlag(section, 'disabled', !enabled)
      setFlag(section, 'console_all_traffic', defaultRoute, true)
      setFlag(section, 'peerdns', defaultRoute, true)
      for (const [half, target] of Object.entries(HALVES)) {
        const route = named(network, `${name}_${half}`)
        if (!enabled || !defaultRoute) removeSection(network, route)
        else if (!route) addSection(network, 'route', `${name}_${half}`, { interface: name, target })
      }
      setInWanZone(configs, roles, 'network', name, enabled)
    },
  })

const SIGNS: Signs = [
  ['login', /authentication failed/i],
  ['encryption', /MPPE required/],
  ['unreachable', /Could not resolve server|Maximum retries exceeded|Call manager exited|LCP: timeout/],
]

const status = (name: string) =>
  reading<TunnelStatus>(async (router) => {
    const [links, { network }] = await Promise.all([readLinks(router), router.configs('network')])
    const link = links.named(name)
    if (link?.up) {
      const { address } = addressingOf(links, link)
      return { connected: true, address, uptimeSeconds: link.uptime, ...trafficOf(links, link) }
    }
    if (!clientIn(network, name, 'pptp').enabled) return { connected: false }
    // netifd learns of protocols only when it starts.
    if (link?.proto === 'none') return { connected: false, failure: 'needs-restart' }
    const cameUp = new RegExp(`'${name}' is now up`)
    // Each call logs one cause, and an earlier one may be about earlier settings.
    const tells = (line: string) => cameUp.test(line) || SIGNS.some(([, sign]) => sign.test(line))
    const last = (await askScript(router, 'ppp-log')).filter(tells).slice(-1)
    return { connected: false, ...failureIn(last, cameUp, SIGNS) }
  })

export const bindings: Subjects = {
  pptpClient: client(PPP_INTERFACES.pptp, 'pptp'),
  l2tpClient: client(PPP_INTERFACES.l2tp, 'l2tp'),
  vpnClient: client(PPP_INTERFACES.either),
  pptpStatus: status(PPP_INTERFACES.pptp),
  l2tpStatus: status(PPP_INTERFACES.l2tp),
  vpnStatus: status(PPP_INTERFACES.either),
  vpnLog: reading(async (router) => ({ text: (await askScript(router, 'ppp-log')).reverse().join('\n') })),
}
