import { parseMac } from '../../model/parsers/mac'
import { integer, listOf, oneOf } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'
import { changesAccess, changesAllowList, credentialRules, type WifiCredentials } from '../../model/wifi-security'

/** The settings of one radio and its network. */
export interface Wifi extends WifiCredentials {
  enabled: boolean
  hidden: boolean
  bandwidthMhz: number | string
  /** An ISO 3166 code. */
  country: string
  /** 0 is automatic. */
  channel: number
  workMode: '11n' | 'legacy' | (string & {})
  fragmentationBytes: number | null
  rtsBytes: number | null
  wmm: boolean
  isolated: boolean
  macFilter: 'off' | 'deny' | 'allow'
  macList: string[]
}

const channels = (first: number, last: number, step: number): number[] =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step)

const COUNTRIES = 'AT AU BE BR CA CH CN DE ES FR GB IN IT JP KR NL PL SE SG US'

function radio(bandChannels: number[], bandwidths: number[]): Omit<Settings<Wifi>, 'id'> {
  return {
    kind: 'settings',
    secrets: ['password'],
    rules: (draft, { choices, stored = draft as Partial<Wifi> }) => ({
      ...credentialRules(draft, choices),
      country: oneOf((choices?.country as string[] | undefined) ?? COUNTRIES.split(' ')),
      // The router lists the channels of the country that it holds. For another, only its answer to a save can tell.
      channel: oneOf([
        0,
        ...bandChannels.filter(
          (channel) => draft.country !== stored.country || (choices?.channel?.includes(channel) ?? true),
        ),
      ]),
      // Channel 165 has no neighbour to bond with.
      bandwidthMhz: oneOf(
        bandwidths.filter(
          (mhz) => (mhz === 20 || draft.channel !== 165) && (choices?.bandwidthMhz?.includes(mhz) ?? true),
        ),
      ),
      workMode: oneOf((choices?.workMode as string[] | undefined) ?? ['11n', 'legacy']),
      fragmentationBytes: integer(256, 2346),
      rtsBytes: integer(1, 2347),
      macFilter: oneOf<Wifi['macFilter']>(['off', 'deny', 'allow']),
      macList:
        draft.macFilter !== 'off' &&
        ((input) => {
          const macs = listOf(parseMac)(input)
          return draft.macFilter === 'allow' && !macs.length ? refuse('emptyAllowList') : macs
        }),
    }),
    disruption: (next, stored) => (changesAccess(next, stored) || changesAllowList(next, stored)) && { kind: 'rejoin' },
  }
}

/** The 2.4 GHz network. */
export const wifi2: Settings<Wifi> = { id: 'wifi2', ...radio(channels(1, 13, 1), [20, 40]) }

/** The 5 GHz network. */
export const wifi5: Settings<Wifi> = {
  id: 'wifi5',
  ...radio([...channels(36, 64, 4), ...channels(100, 144, 4), ...channels(149, 165, 4)], [20, 40, 80]),
}
