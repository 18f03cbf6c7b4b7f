import type { Choices } from '../../../model/schema'
import { refuseField } from '../fields'
import { listIn, type Rpc } from '../rpc'
import { type Section, setOption, textOf } from '../uci'
import { gigahertzOf } from './broadcasts'

/** Where and how a radio sends. Channel 0 is automatic. */
export interface Tuning {
  channel: number
  bandwidthMhz: number | string
  workMode: string
}

interface Frequency {
  band?: number
  channel: number
  restricted?: boolean
  flags?: string[]
}

/** `htmode` holds the standard and the width together: `HE80`. */
const STANDARDS: Readonly<Record<string, string>> = { HT: '11n', VHT: '11ac', HE: '11ax', EHT: '11be' }

function splitHtmode(htmode: string): Omit<Tuning, 'channel'> {
  const [, prefix = '', width = 20] = /^([A-Z]+)(\d+)/.exec(htmode) ?? []
  return { workMode: STANDARDS[prefix] ?? 'legacy', bandwidthMhz: Number(width) }
}

export const readTuning = (radio: Section): Tuning => ({
  channel: Number(textOf(radio, 'channel')) || 0,
  ...splitHtmode(textOf(radio, 'htmode')),
})

export function writeTuning(radio: Section, changes: Partial<Tuning>, choices: Choices): void {
  const { channel, workMode, bandwidthMhz } = { ...readTuning(radio), ...changes }
  const stored = textOf(radio, 'htmode')
  if ('channel' in changes) {
    setOption(radio, 'channel', `${channel || 'auto'}`)
    // `HT40+` fixes the side of the second channel, which the new one may lack.
    setOption(radio, 'htmode', stored.replace(/[+-]$/, ''))
  }
  if (!changes.workMode && !changes.bandwidthMhz) return
  const prefix = Object.keys(STANDARDS).find((key) => STANDARDS[key] === workMode)
  const htmode = `${prefix}${bandwidthMhz}`
  const possible = prefix ? (choices.htmode ?? ['HT20', 'HT40', stored]).includes(htmode) : bandwidthMhz === 20
  if (!possible) refuseField('bandwidthMhz', { code: 'choice' })
  setOption(radio, 'htmode', prefix ? htmode : 'NOHT')
}

/** The flag that forbids a width on a channel. At 40 MHz, it names the side on which OpenWrt takes the second channel. */
function flagAgainst(mhz: number, channel: number, band: number): string {
  const isAbove = band === 2 ? channel < 7 : Math.floor(channel / 4) % 2 === band % 2
  return mhz === 40 ? `no_ht40${isAbove ? '+' : '-'}` : `no_${mhz}mhz`
}

export const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length ? [...new Set(items)] : undefined)

/** What a radio offers in the country in force. A list is missing where the driver does not say. */
export async function readTuningChoices(router: Rpc, radio: Section): Promise<Choices> {
  const device = radio.name
  const band = Math.floor(gigahertzOf(radio))
  const [info, frequencies] = await Promise.all([
    router.readIfThere<{ htmodes: string[] }>('iwinfo', 'info', { device }),
    router.readIfThere<{ results: Frequency[] }>('iwinfo', 'freqlist', { device }),
  ])
  // The list has every band of the chip, and 6 GHz reuses the others' numbers.
  const usable = listIn(frequencies?.results).filter((other) => !other.restricted && (other.band ?? band) === band)
  const channelsAt = (mhz: number) =>
    usable[0] &&
    usable.flatMap(({ channel, flags }) => (flags?.includes(flagAgainst(mhz, channel, band)) ? [] : channel))
  const htmodes = listIn(info?.htmodes)
  const modes = htmodes.map(splitHtmode)
  return {
    channel: channelsAt(20),
    channelsAt40: channelsAt(40),
    channelsAt80: channelsAt(80),
    channelsAt160: channelsAt(160),
    htmode: unlessEmpty(htmodes),
    bandwidthMhz: unlessEmpty(modes.map((mode) => mode.bandwidthMhz)),
    workMode: modes.length ? unlessEmpty([...modes.map((mode) => mode.workMode), 'legacy']) : undefined,
  }
}
