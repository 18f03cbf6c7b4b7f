import { lineOf } from '../line'
import type { Machine } from './machine'
import { linksOf } from './services/netifd'
import { optionOf } from './uci-file'

const LTE = { type: 'lte', rssi: -67, rsrq: -9, rsrp: -94, snr: 12.4 }
const NR = { type: '5gnr', rsrp: -88, snr: 15, rsrq: -11 }

const FACTS: Readonly<Record<string, unknown>> = {
  '--get-serving-system': {
    registration: 'registered',
    plmn_mcc: 1,
    plmn_mnc: 1,
    plmn_description: 'Test Network',
    roaming: false,
  },
  '--get-iccid': '8900100000000000017',
}

/** With both 4G and 5G allowed, the modem uses them together, and reports a list. */
function signalOf(machine: Machine): unknown {
  if (lineOf(machine.router).signal === 'weak') return { ...LTE, rssi: -103, rsrp: -122, snr: -2 }
  const modes = machine
    .running('network', 'interface')
    .map((section) => optionOf(section, 'modes'))
    .join()
  if (!modes.includes('5gnr')) return LTE
  return modes.includes('lte') ? [LTE, NR] : NR
}

export function uqmi(params: string[], machine: Machine): { code?: number; stdout: string } {
  // While netifd dials, its own calls take the replies.
  if (linksOf(machine).some(({ pending }) => pending)) return { code: 255, stdout: '"Request timed out"\n' }
  const action = `${params.at(-1)}`
  const { sim, signal } = lineOf(machine.router)
  if (!sim && action === '--get-iccid') return { code: 255, stdout: '"UIM uninitialized"\n' }
  if (!(sim && signal) && action === '--get-signal-info') return { code: 255, stdout: '"Information unavailable"\n' }
  const replies: typeof FACTS = {
    ...FACTS,
    ...(!(sim && signal) && { '--get-serving-system': { registration: 'searching' } }),
    '--get-signal-info': signalOf(machine),
    '--get-imei': machine.router.unit.imei('490154203237518'),
  }
  return { stdout: `${JSON.stringify(replies[action])}\n` }
}
