import type { Machine } from '../machine'
import { optionOf, type Section } from '../uci-file'

export type Band = '2g' | '5g' | '6g'

/** The first and last channel of a stretch of spectrum. No block of channels reaches beyond it. */
type Stretch = readonly [first: number, last: number]

const EUROPE: Record<Band, Stretch[]> = {
  '2g': [[1, 13]],
  '5g': [
    [36, 64],
    [100, 140],
    [149, 173],
  ],
  '6g': [[1, 93]],
}

/** After Linux's regulatory database. Without a country, the simulator is more lenient than a router. */
const DOMAINS: Readonly<Record<string, Record<Band, Stretch[]>>> = {
  '00': {
    '2g': [[1, 13]],
    '5g': [
      [36, 64],
      [100, 112],
    ],
    '6g': [],
  },
  CN: {
    '2g': [[1, 13]],
    '5g': [
      [36, 64],
      [149, 165],
    ],
    '6g': [],
  },
  DE: EUROPE,
  FR: EUROPE,
  GB: EUROPE,
  US: {
    '2g': [[1, 11]],
    '5g': [
      [36, 64],
      [100, 144],
      [149, 165],
    ],
    '6g': [[1, 233]],
  },
}

export const COUNTRIES = Object.keys(DOMAINS)

const BASE_MHZ = { '2g': 2407, '5g': 5000, '6g': 5950 }

/** Files from before 21.02 name the band by `hwmode`. */
export function bandOf(radio: Section): Band {
  const band = optionOf(radio, 'band') || (optionOf(radio, 'hwmode') === '11a' ? '5g' : '2g')
  return band === '5g' || band === '6g' ? band : '2g'
}

/** The kernel has one country. Each radio sets it as it starts, so the last one decides. */
const countryOf = (machine: Machine): string =>
  machine
    .running('wireless', 'wifi-device')
    .map((radio) => optionOf(radio, 'country'))
    .findLast(Boolean) ?? '00'

/** A channel as `iwinfo.freqlist` gives it. */
export interface Frequency {
  band: number
  channel: number
  mhz: number
  restricted: boolean
  flags: string[]
}

/** The channels of a band in the country in force. A flag tells of the stretch's width, not of a block's place in it. */
export function frequenciesOf(machine: Machine, band: Band): Frequency[] {
  const step = band === '2g' ? 1 : 4
  return (DOMAINS[countryOf(machine)] ?? EUROPE)[band].flatMap(([first, last]) =>
    Array.from({ length: (last - first) / step + 1 }, (_, index) => {
      const channel = first + index * step
      const lacks = {
        'no_ht40-': channel - 4 < first,
        'no_ht40+': channel + 4 > last,
        no_80mhz: band === '2g',
        // Europe's band for short-range devices allows 80 MHz at most.
        no_160mhz: band === '2g' || last - first < 28 || first === 149,
      }
      const flags = Object.entries(lacks).flatMap(([flag, isSet]) => (isSet ? flag : []))
      return { band: Number.parseInt(band, 10), channel, mhz: BASE_MHZ[band] + 5 * channel, restricted: false, flags }
    }),
  )
}
