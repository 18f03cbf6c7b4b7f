import { setServers } from '../fields'
import { type Configs, isOn, itemsOf, named, ofType, type Section, setOption, setOptions, textOf } from '../uci'

/** The wired uplink, and the interface that brings IPv6 over it. */
export interface WanPair {
  readonly wan?: Section
  readonly wan6?: Section
}

export function wanPairIn({ network }: Configs, name?: string): WanPair {
  const wan = named(network, name)
  const isTwin = (other: Section) =>
    other !== wan &&
    (textOf(other, 'proto') === 'dhcpv6' || other.options.ip6addr) &&
    [`@${name}`, wan?.options.device].includes(textOf(other, 'device'))
  return { wan, wan6: ofType(network, 'interface').find(isTwin) ?? named(network, 'wan6') }
}

export const isPppoe = (wan?: Section): wan is Section => textOf(wan, 'proto') === 'pppoe'

export const starts = (section?: Section): boolean =>
  !!section && !isOn(section, 'disabled') && isOn(section, 'auto', true)

/** Left alone, a PPPoE session sets IPv6 up by itself, and `wan6` lies on the Ethernet port beneath it. */
export function bindToSession(wan: Section, wan6: Section): void {
  setOption(wan, 'ipv6', '1')
  setOptions(wan6, { device: `@${wan.name}`, ifname: '' })
}

const hasOwnDns = (section?: Section): boolean => itemsOf(section, 'dns').length > 0

/** The provider's IPv6 servers would answer beside the owner's IPv4 ones, so those shut out both. */
export function shutOutProviderDns({ wan, wan6 }: WanPair): void {
  if (wan6) setOption(wan6, 'peerdns', hasOwnDns(wan6) || textOf(wan, 'peerdns') === '0' ? '0' : '')
}

/** Replaces the first DNS servers of one of the pair. The provider's are used only while there are none. */
export function setDnsServers(pair: WanPair, section: Section, servers: readonly (string | undefined)[]): void {
  if (servers.every((server) => server === undefined)) return
  setServers(section, 'dns', servers, 'primaryDns')
  if (section === pair.wan) setOption(section, 'peerdns', hasOwnDns(section) ? '0' : '')
  shutOutProviderDns(pair)
}
