import { optionOf, type Section } from '../uci-file'
import type { Band } from './regulatory'

/** The neighbours' networks that let a station in. */
const JOINABLE = [
  { ssid: 'Corner Bakery', band: '2g', bssid: '02:00:00:00:02:01', channel: 1, key: '' },
  { ssid: 'Flat 12', band: '2g', bssid: '02:00:00:00:02:02', channel: 6, key: 'good-neighbour' },
  { ssid: 'Flat 12', band: '5g', bssid: '02:00:00:00:02:04', channel: 44, key: 'good-neighbour' },
]

export const isStation = (network: Section): boolean => optionOf(network, 'mode') === 'sta'

/** The channel of the network that a station gets into, if it does. */
export function joinedChannelOf(station: Section, band: Band): number | undefined {
  const key = /^(none)?$/.test(optionOf(station, 'encryption')) ? '' : optionOf(station, 'key')
  const bssid = optionOf(station, 'bssid').toLowerCase()
  return JOINABLE.find(
    (other) =>
      other.band === band &&
      other.ssid === optionOf(station, 'ssid') &&
      other.key === key &&
      (!bssid || bssid === other.bssid),
  )?.channel
}
