/** What tells one virtual router from the others of its kind. */
export interface Unit {
  /** Its number in four digits or more, as in its name. */
  readonly serial: string
  /** The fourth and fifth byte of its MAC addresses. */
  readonly macBytes: string
  /** How busy it is, where the first unit has 1. */
  readonly trafficShare: number
  /** How far its traffic swings ahead of the first unit's, in radians. */
  readonly trafficPhase: number
  /** Its own IMEI, in the series of the first unit's. */
  imei(first: string): string
}

const MAX_UNITS = 65_536
// Its multiples spread evenly, and never repeat.
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2

function withCheckDigit(digits: string): string {
  const weighted = [...digits].map((digit, index) => Number(digit) * (index % 2 ? 2 : 1))
  const sum = weighted.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0)
  return `${digits}${(10 - (sum % 10)) % 10}`
}

export function unitOf(number = 1): Unit {
  if (!Number.isInteger(number) || number < 1 || number > MAX_UNITS)
    throw new TypeError(`A unit is a whole number from 1 to ${MAX_UNITS}.`)
  const offset = number - 1
  return {
    serial: `${number}`.padStart(4, '0'),
    macBytes: offset.toString(16).padStart(4, '0').replace(/^../, '$&:'),
    trafficShare: 0.1 + ((0.9 + 2 * offset * GOLDEN_RATIO) % 2),
    trafficPhase: offset,
    imei: (first) => withCheckDigit(`${Number(first.slice(0, 14)) + offset}`.padStart(14, '0')),
  }
}
