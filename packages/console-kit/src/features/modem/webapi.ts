import { type Binding, type Bindings, joined } from '../../backends/webapi/binding'
import type { ReadingDriver } from '../../device/backend'
import type { ModemSignal } from '../../model/interfaces'
import { bindings as cellular } from '../cellular/webapi'
import { bindings as dashboard } from '../dashboard/webapi'
import type { ModemDetails } from './model'

function detailsOf({ signal: _, simSlot, ...facts }: ModemSignal, index: number): ModemDetails {
  const slot = Number(simSlot?.at(-1)) || undefined
  return { ...facts, id: `${index + 1}`, slot, state: facts.simNumber ? undefined : 'no-sim' }
}

const SECOND = { module_section: '4gwan1' }

const firstModule = cellular.cellularConnection as Binding<object>
const signals = dashboard.modemSignals as Binding<ReadingDriver<ModemSignal[]>>

export const bindings: Bindings = {
  modemDetails: joined([signals], (modems) => modems?.map(detailsOf)),
  secondCellularConnection: {
    ...firstModule,
    connect: (call, secrets) =>
      firstModule.connect(
        (context, operation, ...rest) => call(context, { ...operation, fixed: SECOND }, ...rest),
        secrets,
      ),
  },
}
