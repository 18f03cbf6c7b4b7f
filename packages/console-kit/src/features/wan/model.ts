import { type Addressing, lanAddressing } from '../../model/interfaces'
import { isSameSubnet, networksOverlap, parseHostAddress, parseNetmask } from '../../model/parsers/ip'
import { oneOf, optional, parseRequiredText, parseSecret, parseText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Reading, Settings } from '../../model/resource'

/** How the WAN port gets its address. */
export interface WanConnection {
  protocol: 'dhcp' | 'pppoe' | 'static' | (string & {})
  address: string
  netmask: string
  gateway: string
  username: string
  password: string
  accessConcentrator: string
  serviceName: string
  /** Empty means the provider's. */
  primaryDns: string
  secondaryDns: string
  /** A router without a WAN has no other field, and says here what it is or uses. */
  instead?: 'access-point' | 'cellular'
}

/** Routers report 0.0.0.0 for "none", so it cannot be stored. */
function parseWanMask(input: unknown): string {
  const mask = parseNetmask(input)
  return mask === '0.0.0.0' ? refuse('netmask') : mask
}

const parseDns = (input: unknown): string => parseHostAddress(input)

function parseWanAddress(input: unknown, netmask?: string, lan?: Addressing): string {
  const address = parseHostAddress(input, netmask)
  return networksOverlap({ address, netmask }, lan) ? refuse('lanOverlap') : address
}

function parseGateway(input: unknown, { address, netmask }: Partial<WanConnection>): string {
  const gateway = parseHostAddress(input, netmask)
  // A lone address has no subnet, so its gateway always lies outside.
  const outside = address && netmask && netmask !== '255.255.255.255' && !isSameSubnet(gateway, address, netmask)
  return outside || gateway === address ? refuse('gateway') : gateway
}

/** The wired uplink: DHCP, PPPoE or a static address, and its DNS servers. */
export const wanConnection: Settings<WanConnection, Addressing> = {
  kind: 'settings',
  id: 'wanConnection',
  secrets: ['password'],
  related: lanAddressing,
  rules({ protocol }, { related }) {
    const isStatic = protocol === 'static'
    const isPppoe = protocol === 'pppoe'
    return {
      protocol: oneOf(['dhcp', 'pppoe', 'static']),
      netmask: isStatic && parseWanMask,
      address: isStatic && ((input, { netmask }) => parseWanAddress(input, netmask, related)),
      gateway: isStatic && parseGateway,
      username: isPppoe && parseRequiredText,
      password: isPppoe && parseSecret,
      accessConcentrator: isPppoe && parseText,
      serviceName: isPppoe && parseText,
      primaryDns: optional(parseDns),
      secondaryDns: optional(parseDns),
    }
  },
}

/** Whether the PPPoE session is up. */
export const pppoeStatus: Reading<{ connected?: boolean }> = { kind: 'reading', id: 'pppoeStatus' }
