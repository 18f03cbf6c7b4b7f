import { oneOf } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Collection, Reading } from '../../model/resource'
import type { Choices, Draft, Rules } from '../../model/schema'
import { credentialRules, parseSsid, parseWpa3Password, type WifiCredentials } from '../../model/wifi-security'
import { bondedChannels } from '../wifi/channel-rules'

/** Where a network leads: to the LAN, to a subnet for guests or for smart-home devices, or to any other. */
export type WifiPurpose = 'home' | 'guest' | 'smartHome' | 'other'

/** One name on any number of bands. `encryption` and `password` are empty while the bands differ in them. */
export interface WifiNetwork extends WifiCredentials {
  enabled: boolean
  hidden: boolean
  /** Of `2.4g`, `5g` and `6g`. On 6 GHz it uses WPA3, whatever `encryption` says. */
  bands: string[]
  /** It is chosen when the network is added. */
  purpose: WifiPurpose
}

export const SIX_GIGAHERTZ = '6g'

export const usesSixGigahertz = ({ bands }: Draft<WifiNetwork>): boolean =>
  Array.isArray(bands) && bands.includes(SIX_GIGAHERTZ)

function parseBands(input: unknown, { encryption }: Draft<WifiNetwork>, offered: readonly unknown[] | undefined) {
  const bands = [...new Set(Array.isArray(input) ? input.map(String) : refuse('invalid'))]
  if (!bands.length) refuse('noBand')
  if (offered && !bands.every((band) => offered.includes(band))) refuse('choice')
  // Beside other bands, 6 GHz can share any password. Alone, the network is what that band makes of it.
  const suitsSix = bands.length > 1 ? /^(wpa|psk|$)/.test(encryption ?? '') : encryption === 'wpa3'
  return bands.includes(SIX_GIGAHERTZ) && !suitsSix ? refuse('needsWpa3') : bands
}

/**
 * Every network that the router offers.
 *
 * @example
 * await device.add(wifiNetworks, { ssid: 'Things', password: 'correct horse', bands: ['2.4g'], purpose: 'smartHome' })
 */
export const wifiNetworks: Collection<WifiNetwork> = {
  kind: 'collection',
  id: 'wifiNetworks',
  secrets: ['password'],
  blank: { enabled: true, ssid: '', encryption: 'wpa2', password: '', hidden: false, bands: [], purpose: 'home' },
  rules(draft, { choices, others, stored }) {
    const credentials = credentialRules(draft, choices)
    const purposes = stored?.purpose ? [stored.purpose] : (choices?.purpose as WifiPurpose[] | undefined)
    return {
      ...credentials,
      ssid: (input) => (others?.some(({ ssid }) => ssid === input) ? refuse('duplicate') : parseSsid(input)),
      password: credentials.password && usesSixGigahertz(draft) ? parseWpa3Password : credentials.password,
      bands: (input) => parseBands(input, draft, choices?.bands),
      purpose: oneOf(purposes ?? ['home']),
    }
  },
}

/** One radio. Only its switch, channel, width and standard can be changed. */
export interface WifiRadio {
  /** What the router calls it. Its choices are listed as `radio0.channel` and so on. */
  name: string
  band: string
  enabled: boolean
  /** 0 is automatic. */
  channel: number
  bandwidthMhz: number | string
  workMode: string
  /** A network without a password is on whenever the radio is. */
  carriesOpenNetwork: boolean
}

function tuningRules({ name, band, channel: typed }: Draft<WifiRadio>, choices?: Choices): Rules<WifiRadio> {
  const offered = <Value>(field: string) => choices?.[`${name}.${field}`] as Value[] | undefined
  const channels = offered<number>('channel') ?? []
  const channel = Number(typed)
  function fits(mhz: number) {
    // No flag speaks of 320 MHz.
    const usable = offered<number>(`channelsAt${Math.min(mhz, 160)}`) ?? channels
    const block = band === '2.4g' ? [channel] : bondedChannels(channel, mhz, band === SIX_GIGAHERTZ ? 1 : undefined)
    return !channels.includes(channel) || block.every((part) => usable.includes(part))
  }
  // The widths are the chip's, which may serve several bands.
  const widest = { '2.4g': 40, '5g': 160 }[`${band}`] ?? Infinity
  return {
    channel: oneOf([0, ...channels]),
    bandwidthMhz: oneOf((offered<number>('bandwidthMhz') ?? [20]).filter((mhz) => mhz <= widest && fits(mhz))),
    workMode: oneOf((offered<string>('workMode') ?? []).filter((mode) => band !== SIX_GIGAHERTZ || /ax|be/.test(mode))),
  }
}

/** Every radio. None can be added or removed. */
export const wifiRadios: Collection<WifiRadio> = {
  kind: 'collection',
  id: 'wifiRadios',
  blank: { name: '', band: '', enabled: true, channel: 0, bandwidthMhz: 20, workMode: '', carriesOpenNetwork: false },
  rules: (draft, { choices }) => tuningRules(draft, choices),
}

/** `starting` includes listening for radar. A radio is `idle` while it has no network to send. */
export type AirState = 'on' | 'off' | 'idle' | 'starting' | 'failed' | 'asleep'

/** What one radio does now. */
export interface RadioActivity {
  /** The id of its row in `wifiRadios`. */
  radioId: string
  state: AirState
  channel?: number
}

/** What one network does on one radio now. */
export interface BroadcastActivity {
  /** The id of its row in `wifiNetworks`. */
  networkId: string
  radioId: string
  band: string
  state: AirState
  /** The MAC addresses of the terminals that have joined. */
  clients: string[]
}

/** What is on the air. */
export interface WifiActivity {
  radios: RadioActivity[]
  broadcasts: BroadcastActivity[]
}

/** The running state of every radio and network. */
export const wifiActivity: Reading<WifiActivity> = { kind: 'reading', id: 'wifiActivity', pollMs: 10_000 }

/** A WiFi 7 terminal on two bands counts once. */
export const countClients = (broadcasts: readonly BroadcastActivity[]): number =>
  new Set(broadcasts.flatMap(({ clients }) => clients)).size
