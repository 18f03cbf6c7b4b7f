import { gzipSize } from './gzip-size'
import { joinParts, type Part, partsOf } from './top-level'

// These are fitted to the stock images.
const PIECE_LENGTH = 4
/** A piece that more parts hold is always near. */
const MOST_HOLDERS = 25
const WINDOW = 32_000
const PASSES = 4
const COUNTED_KIN = 40
const TRIED_KIN = 12
/** How many parts on either side of a place count as pushed apart. */
const REACH = 12

/** Roughly the bits that a repeat takes. */
const bitsAt = (distance: number) => Math.log2(Math.min(distance, WINDOW) + 200) + (distance > WINDOW ? 3 : 0)

/** A part, where it now stands. */
interface Slot {
  readonly part: Part
  /** How much rare code it shares with others. */
  readonly shared: Map<Slot, number>
  place: number
  start: number
}

function slotsOf(parts: readonly Part[]): Slot[] {
  const slots = parts.map((part): Slot => ({ part, shared: new Map(), place: 0, start: 0 }))
  const holders = new Map<string, Set<Slot>>()
  for (const slot of slots) {
    const { code } = slot.part
    for (let start = 0; start + PIECE_LENGTH <= code.length; start++) {
      const piece = code.slice(start, start + PIECE_LENGTH)
      holders.set(piece, (holders.get(piece) ?? new Set<Slot>()).add(slot))
    }
  }
  for (const sharing of holders.values())
    for (const one of sharing.size > MOST_HOLDERS ? [] : sharing)
      for (const other of sharing)
        if (other !== one) one.shared.set(other, (one.shared.get(other) ?? 0) + (sharing.size - 1) ** -1.5)
  return slots
}

const middleOf = ({ start, part }: Slot) => start + part.code.length / 2

/** Where among the others a part costs the fewest bits. Its `place` is where it was. */
function bestPlace(slot: Slot, others: readonly Slot[]): number {
  let end = 0
  for (const [place, other] of others.entries()) {
    other.place = place
    other.start = end
    end += other.part.code.length
  }
  const { length } = slot.part.code
  const kin = [...slot.shared].sort(([, a], [, b]) => b - a).slice(0, COUNTED_KIN)

  function bitsIfAt(place: number): number {
    const start = others[place]?.start ?? end
    let bits = 0
    for (const [other, shared] of kin) bits += shared * bitsAt(Math.abs(middleOf(other) - start) + length / 2)
    for (const left of others.slice(Math.max(0, place - REACH), place))
      for (const right of others.slice(place, place + REACH)) {
        const shared = left.shared.get(right)
        const distance = middleOf(right) - middleOf(left)
        if (shared) bits += shared * (bitsAt(distance + length) - bitsAt(distance))
      }
    return bits
  }

  const first = others.findLastIndex(({ part }) => slot.part.after.has(part)) + 1
  const last = others.find(({ part }) => part.after.has(slot.part))?.place ?? others.length
  const besideKin = kin.slice(0, TRIED_KIN).flatMap(([{ place }]) => [place, place + 1])
  const places = [slot.place, ...new Set(besideKin.map((place) => Math.max(first, Math.min(last, place))))]
  const bits = places.map(bitsIfAt)
  return places[bits.indexOf(Math.min(...bits))] ?? slot.place
}

/** Moves each declaration of a minified module next to those that it shares the most with, as gzip pays for distance. */
export function orderParts(module: string): string {
  const order = slotsOf(partsOf(module))
  let best = module
  for (let pass = 0; pass < PASSES; pass++) {
    for (const slot of [...order]) {
      slot.place = order.indexOf(slot)
      order.splice(slot.place, 1)
      order.splice(bestPlace(slot, order), 0, slot)
    }
    const ordered = joinParts(order.map(({ part }) => part))
    if (gzipSize(ordered) < gzipSize(best)) best = ordered
  }
  return best
}
