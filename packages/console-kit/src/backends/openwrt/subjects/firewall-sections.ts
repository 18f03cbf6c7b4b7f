import type { Roles } from '../roles'
import type { Configs } from '../uci'
import { OWN_PREFIX, ofType, type Section, textOf } from '../uci'
import { hasConditionsBeyond, protocol, targetOf } from './firewall-fields'

// The DMZ, port forwards, parental rules and the ACL share two kinds of section. These tell them apart.

export const DMZ_NAME = `${OWN_PREFIX}dmz`

export const isDestinationNat = (redirect: Section): boolean => /^(DNAT)?$/.test(targetOf(redirect))

export const isOwnDmz = ({ name }: Section): boolean => name.startsWith(DMZ_NAME)

/** The back end's own redirects, or else one that someone made for every port. */
export function dmzSectionsIn(config: readonly Section[], { outerZones }: Roles): Section[] {
  const redirects = ofType(config, 'redirect')
  const own = redirects.filter(isOwnDmz)
  const catchesAll = (redirect: Section) =>
    isDestinationNat(redirect) &&
    textOf(redirect, 'src') === outerZones[0] &&
    /^(all|tcp\+udp)$/.test(`${protocol.read(redirect)}`) &&
    redirect.options.dest_ip &&
    !hasConditionsBeyond(redirect, ['dest_ip'])
  return own.length ? own : redirects.filter(catchesAll).slice(0, 1)
}

export const isParental = (rule: Section): boolean =>
  ['src_mac', 'dest', 'start_time', 'stop_time'].every((option) => rule.options[option]) &&
  /REJECT|DROP/.test(targetOf(rule))

export const defaultsIn = ({ firewall }: Configs): Section | undefined => ofType(firewall, 'defaults')[0]
