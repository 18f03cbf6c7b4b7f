import type { Reading } from '../../model/resource'
import { signalLevel } from '../../model/signal'

/** How well one cell is heard. What the modem does not say is missing. */
export interface CellQuality {
  /** Its power, in dBm. */
  rsrp?: number
  /** Its share of all that is received, in dB. */
  rsrq?: number
  /** How far it stands above noise and other cells, in dB. */
  sinr?: number
}

/** What one modem hears. With both `lte` and `nr`, its 5G rides on a 4G cell. */
export interface ModemReception {
  lte?: CellQuality
  /** 5G. */
  nr?: CellQuality
  /** In dBm, for a modem that gives only one figure. */
  signal?: number
}

/** One entry per modem, in the order of `modemSignals`. */
export const modemReception: Reading<ModemReception[]> = { kind: 'reading', id: 'modemReception', pollMs: 30_000 }

export type Measure = keyof CellQuality | 'signal'

export const MEASURES = ['rsrp', 'rsrq', 'sinr'] as const

const STEPS = { rsrp: [-100, -90, -80], rsrq: [-20, -15, -10] }

/** 0 is poor, 1 fair, 2 good and 3 excellent. */
export function gradeOf(measure: keyof CellQuality | 'signal', value: number): number {
  if (measure === 'signal') return Math.max(0, signalLevel(value) - 1)
  const passed = measure === 'sinr' ? [value > 0, value >= 13, value > 20] : STEPS[measure].map((step) => value >= step)
  return passed.filter(Boolean).length
}

/** One value with its name, such as `5G SINR`. */
export interface Figure {
  name: string
  measure: Measure
  value?: number
}

/** The values that are known, the most telling first. */
export function figuresOf({ lte, nr, signal }: ModemReception = {}): Figure[] {
  const of = (radio: string, cell?: CellQuality): Figure[] =>
    MEASURES.map((measure) => ({ name: `${radio} ${measure.toUpperCase()}`, measure, value: cell?.[measure] }))
  const all: Figure[] = [...of('LTE', lte), ...of('5G', nr), { name: 'RSSI', measure: 'signal', value: signal }]
  return all.filter(({ value }) => value !== undefined)
}
