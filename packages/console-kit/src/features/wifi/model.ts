import { parseMacList } from '../../model/parsers/mac-list'
import { integer, oneOf } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'
import type { Draft, RuleContext, Rules } from '../../model/schema'
import { changesAccess, changesAllowList, credentialRules, type WifiCredentials } from '../../model/wifi-security'
import { bondedChannels, CHANNELS_2, CHANNELS_5, isAllowedIn } from './channel-rules'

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

const COUNTRIES = 'AT AU BE BR CA CH CN DE ES FR GB IN IT JP KR NL PL SE SG US'

function channelRules(
  bandChannels: number[],
  bandwidths: number[],
  draft: Draft<Wifi>,
  { choices, stored = draft as Partial<Wifi> }: RuleContext<Wifi>,
): Rules<Wifi> {
  // The router lists the channels of the country that it holds. For another, only our own table can tell.
  const listed = draft.country === stored.country ? choices : undefined
  // A router that lists its channels by width knows better than that table.
  const allowed =
    (listed?.channelsAt40 && (listed.channel as number[])) ??
    bandChannels.filter(
      (channel) => isAllowedIn(draft.country, channel) && (listed?.channel?.includes(channel) ?? true),
    )
  const channel = Number(draft.channel)
  const blockAt = (mhz: number) => (channel < 36 ? [channel] : bondedChannels(channel, mhz))
  const fits = (mhz: number) =>
    !allowed.includes(channel) || blockAt(mhz).every((part) => (listed?.[`channelsAt${mhz}`] ?? allowed).includes(part))
  return {
    channel: oneOf([0, ...allowed]),
    bandwidthMhz: oneOf(bandwidths.filter((mhz) => fits(mhz) && (choices?.bandwidthMhz?.includes(mhz) ?? mhz < 160))),
  }
}

function radio(bandChannels: number[], bandwidths: number[]): Omit<Settings<Wifi>, 'id'> {
  return {
    kind: 'settings',
    secrets: ['password'],
    merges: ['macList'],
    rules: (draft, context) => ({
      ...credentialRules(draft, context.choices),
      country: oneOf((context.choices?.country as string[] | undefined) ?? COUNTRIES.split(' ')),
      ...channelRules(bandChannels, bandwidths, draft, context),
      workMode: oneOf((context.choices?.workMode as string[] | undefined) ?? ['11n', 'legacy']),
      fragmentationBytes: integer(256, 2346),
      rtsBytes: integer(1, 2347),
      macFilter: oneOf<Wifi['macFilter']>(['off', 'deny', 'allow']),
      macList:
        draft.macFilter !== 'off' &&
        ((input) => {
          const macs = parseMacList(input)
          return draft.macFilter === 'allow' && !macs.length ? refuse('emptyAllowList') : macs
        }),
    }),
    disruption: (next, stored) => (changesAccess(next, stored) || changesAllowList(next, stored)) && { kind: 'rejoin' },
  }
}

/** The 2.4 GHz network. */
export const wifi2: Settings<Wifi> = { id: 'wifi2', ...radio(CHANNELS_2, [20, 40]) }

/** The 5 GHz network. */
export const wifi5: Settings<Wifi> = {
  id: 'wifi5',
  ...radio(CHANNELS_5, [20, 40, 80, 160]),
}
