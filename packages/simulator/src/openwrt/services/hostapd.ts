import { slot } from '../../router'
import type { Machine } from '../machine'
import { isWifiAsleep } from '../packages/wifi-times'
import type { UbusObject } from '../ubus-object'
import { isTrue, optionOf, type Section, wordsOf } from '../uci-file'
import { type Band, bandOf, frequenciesOf } from './regulatory'
import { isStation, joinedChannelOf } from './wpa-supplicant'

const RADAR_CHECK_MS = 60_000

/** The channel and width of each radio, and since when it has had them. */
const tunings = slot('tunings', () => new Map<string, { tuning: string; since: number }>())

/** One network on one radio. */
export interface Bss {
  readonly network: Section
  readonly ifname: string
  readonly bssid: string
}

/** A radio that netifd has handed to hostapd, or has left off. */
export interface RunningRadio {
  readonly radio: Section
  readonly band: Band
  readonly channel: number
  readonly state: 'off' | 'refused' | 'listening' | 'on'
  readonly networks: readonly Bss[]
  readonly listensForMs: number
}

/** The channels that `mac80211.sh` bonds. It does not look at the country. */
function blockOf(band: Band, channel: number, htmode: string): number[] {
  const count = Number(/\d+/.exec(htmode)?.[0] ?? 20) / 20
  if (count === 1) return [channel]
  if (band === '2g') {
    const isAbove = htmode.endsWith('+') || (!htmode.endsWith('-') && channel < 7)
    return [channel, isAbove ? channel + 4 : channel - 4]
  }
  const origin = band === '6g' ? 1 : ([149, 100, 36].find((start) => start <= channel) ?? 36)
  const aligned = origin + Math.floor((channel - origin) / 4 / count) * count * 4
  // The last block of 320 MHz overlaps the one before it.
  const first = count === 16 ? Math.min(aligned, 161) : aligned
  return Array.from({ length: count }, (_, index) => first + 4 * index)
}

function isUsable(machine: Machine, band: Band, block: readonly number[]): boolean {
  const frequencies = frequenciesOf(machine, band)
  return block.every((part) =>
    frequencies.some(({ channel, flags }) => channel === part && !flags.includes(`no_${20 * block.length}mhz`)),
  )
}

/** One network that hostapd refuses takes the radio's others with it. */
function isAcceptable(network: Section, band: Band): boolean {
  const encryption = optionOf(network, 'encryption')
  if (/^psk/.test(encryption) && optionOf(network, 'key').length < 8 && !network.options.wpa_psk_file) return false
  const protectsFrames = ['', '2'].includes(optionOf(network, 'ieee80211w'))
  return band !== '6g' || (/^(sae|owe|wpa3)(\+|$)/.test(encryption) && protectsFrames)
}

/** A key of 64 digits is handed over as a raw PSK, and SAE needs a passphrase. */
export const admitsAnyone = (network: Section): boolean =>
  !(optionOf(network, 'encryption').startsWith('sae') && optionOf(network, 'key').length === 64)

/** A radio that is already tuned when it is first seen has done its listening. */
function tunedForMs(machine: Machine, name: string, tuning: string): number {
  const known = machine.router.volatile(tunings)
  const last = known.get(name) ?? { tuning, since: -Infinity }
  const since = last.tuning === tuning ? last.since : machine.now
  known.set(name, { tuning, since })
  return machine.now - since
}

function run(machine: Machine, radio: Section, phy: number): RunningRadio {
  const band = bandOf(radio)
  const networks = machine
    .running('wireless', 'wifi-iface')
    .filter((network) => wordsOf(network, 'device').includes(radio.name))
    .filter((network) => !isTrue(radio, 'disabled') && !isTrue(network, 'disabled') && !isWifiAsleep(machine))
    .map((network, index) => ({
      network,
      ifname: `phy${phy}-${isStation(network) ? 'sta0' : `ap${index}`}`,
      bssid: `02:00:00:00:1${phy}:0${index}`,
    }))
  const station = networks.find(({ network }) => isStation(network))
  const joinedChannel = station && joinedChannelOf(station.network, band)
  const channel = joinedChannel || Number(optionOf(radio, 'channel')) || (frequenciesOf(machine, band)[0]?.channel ?? 0)
  const block = blockOf(band, channel, optionOf(radio, 'htmode'))
  const tunedMs = tunedForMs(machine, radio.name, networks.length ? block.join() : '')
  // The joined network has done the listening.
  const hearsRadar = !joinedChannel && band === '5g' && block.some((part) => part >= 52 && part <= 144)
  const listensForMs = hearsRadar ? Math.max(0, RADAR_CHECK_MS - tunedMs) : 0

  function stateOf(): RunningRadio['state'] {
    if (!networks.length) return 'off'
    // The radio's own networks stay down until its station has found their channel.
    if (station && !joinedChannel) return 'refused'
    if (!isUsable(machine, band, block) || !networks.every(({ network }) => isAcceptable(network, band)))
      return 'refused'
    return listensForMs ? 'listening' : 'on'
  }
  return { radio, band, channel, networks, listensForMs, state: stateOf() }
}

export const runningRadios = (machine: Machine): RunningRadio[] =>
  machine.running('wireless', 'wifi-device').map((radio, phy) => run(machine, radio, phy))

/** `hostapd.IFNAME` for each access point. A radio that was refused has none, and one that listens only its first. */
export function hostapdObjects(machine: Machine): [name: string, object: UbusObject][] {
  return runningRadios(machine).flatMap(({ state, channel, networks, listensForMs }) => {
    const isListening = state === 'listening'
    const served = state === 'refused' ? [] : networks.filter(({ network }) => optionOf(network, 'mode') === 'ap')
    return served.slice(0, isListening ? 1 : undefined).map(({ network, ifname }): [string, UbusObject] => [
      `hostapd.${ifname}`,
      {
        get_status: () => ({
          status: isListening ? 'DFS' : 'ENABLED',
          ssid: optionOf(network, 'ssid'),
          channel,
          dfs: { cac_active: isListening, cac_seconds_left: Math.ceil(listensForMs / 1000) },
        }),
      },
    ])
  })
}

/** The device of the station that carries an interface: empty while it has not joined, and missing without one. */
export function stationDeviceOf(machine: Machine, name: string): string | undefined {
  const carries = (network: Section) => isStation(network) && optionOf(network, 'network') === name
  if (!machine.running('wireless', 'wifi-iface').some(carries)) return undefined
  const joined = runningRadios(machine).flatMap(({ state, networks }) => (state === 'on' ? networks : []))
  return joined.find(({ network }) => carries(network))?.ifname ?? ''
}
