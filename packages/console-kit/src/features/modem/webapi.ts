import { type Bindings, joined } from '../../backends/webapi/binding'
import type { ModemSignal } from '../../model/interfaces'
import { connectionOf } from '../cellular/webapi'
import { bindings as dashboard } from '../dashboard/webapi'
import type { ModemDetails } from './model'

function detailsOf({ signal: _, simSlot, ...facts }: ModemSignal, index: number): ModemDetails {
  const slot = Number(simSlot?.at(-1)) || undefined
  return { ...facts, id: `${index + 1}`, slot, state: facts.simNumber ? undefined : 'no-sim' }
}

type SignalListing = Parameters<typeof joined<[ModemSignal[]], unknown>>[0][0]

export const bindings: Bindings = {
  modemDetails: joined([dashboard.modemSignals as SignalListing], (modems) => modems?.map(detailsOf)),
  secondCellularConnection: connectionOf('4gwan1'),
}
