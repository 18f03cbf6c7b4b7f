import { lineOf } from '../../line'
import { wave } from '../../webapi/subjects/traffic'
import type { Machine } from '../machine'
import { lockOf, type RadioCell, SUPPORTED_BANDS, simOf, type VirtualModem } from './modem'
import { canConnect, isRoaming, type Managed, servingOf } from './modem-manager'

// What `mmcli -J` prints. Every value is a string, and this one stands for none.
const NONE = '--'

const BUS_PATH = '/org/freedesktop/ModemManager1'

const MODES = [
  ...['3g', '4g', '5g'].map((mode) => `allowed: ${mode}; preferred: none`),
  'allowed: 3g, 4g; preferred: 4g',
  'allowed: 3g, 4g; preferred: 3g',
  'allowed: 4g, 5g; preferred: 4g',
  'allowed: 4g, 5g; preferred: 5g',
  'allowed: 3g, 4g, 5g; preferred: 5g',
]

const WEAK = { rsrp: -122, snr: -2 }

const simPath = ({ index, sims }: VirtualModem, slot: number) =>
  sims[slot - 1] && `${BUS_PATH}/SIM/${index * sims.length + slot - 1}`

const percentOf = ({ rsrp }: RadioCell) => Math.max(0, Math.min(100, Math.round(2 * (rsrp + 126))))

const simIn = ({ router }: Machine, { modem }: Managed) => (lineOf(router).sim ? simOf(modem) : undefined)

/** The cells in use, as a fault of the line leaves them. */
function cellsOf({ now, router }: Machine, managed: Managed): ReturnType<typeof servingOf> {
  const { sim, signal } = lineOf(router)
  const cells = sim && signal ? servingOf(managed, now) : {}
  return signal === 'weak' && cells.lte ? { lte: { ...cells.lte, ...WEAK } } : cells
}

export function stateOf(machine: Machine, managed: Managed): string {
  if (!simIn(machine, managed)) return 'failed'
  if (lockOf(managed.modem)) return 'locked'
  if (!cellsOf(machine, managed).lte) return 'searching'
  return canConnect(managed, machine.now) ? 'connected' : 'registered'
}

/** `mmcli -m MODEM` */
export function modemReport(machine: Machine, managed: Managed): object {
  const { modem } = managed
  const { lte, nr } = cellsOf(machine, managed)
  const sim = simIn(machine, managed)
  const state = stateOf(machine, managed)
  const isOpen = !!sim && state !== 'locked'
  const registration = lte && (isRoaming(modem, lte) ? 'roaming' : 'home')
  return {
    modem: {
      'dbus-path': `${BUS_PATH}/Modem/${modem.index}`,
      '3gpp': {
        'enabled-locks': isOpen && sim.asksForPin ? ['sim'] : [],
        imei: isOpen ? modem.imei : NONE,
        'operator-code': lte?.operatorCode ?? NONE,
        'operator-name': lte?.operatorName ?? NONE,
        'registration-state': registration ?? (isOpen ? 'searching' : NONE),
      },
      generic: {
        'access-technologies': [lte && 'lte', nr && '5gnr'].filter(Boolean),
        'current-bands': modem.bands,
        device: modem.device,
        'equipment-identifier': modem.imei,
        model: 'VM-520',
        'own-numbers': isOpen ? [sim.number] : [],
        'primary-sim-slot': `${modem.slot}`,
        'signal-quality': { recent: 'yes', value: `${lte ? percentOf(lte) : 0}` },
        sim: (sim && simPath(modem, modem.slot)) ?? NONE,
        'sim-slots': modem.sims.map((_, index) => simPath(modem, index + 1) ?? '/'),
        state,
        'state-failed-reason': sim ? NONE : 'sim-missing',
        'supported-bands': SUPPORTED_BANDS,
        'supported-ip-families': ['ipv4', 'ipv6', 'ipv4v6'],
        'supported-modes': MODES,
        // A QMI modem names the second PIN, which nothing needs.
        'unlock-required': lockOf(modem) ?? (sim ? 'sim-pin2' : NONE),
        'unlock-retries': sim ? [`sim-pin (${sim.pinTries})`, `sim-puk (${sim.pukTries})`, 'sim-pin2 (3)'] : [],
      },
    },
  }
}

/** `mmcli -i SIM` */
export function simReport(machine: Machine, managed: Managed): object | undefined {
  const { modem } = managed
  const sim = simIn(machine, managed)
  return sim && { sim: { properties: { active: 'yes', iccid: sim.iccid, imsi: lockOf(modem) ? NONE : sim.imsi } } }
}

/** `mmcli -m MODEM --signal-get`. The power drifts by up to 2 dB. */
export function signalReport(machine: Machine, managed: Managed): object {
  const rate = managed.modem.signalRateSeconds
  const { lte, nr } = rate ? cellsOf(machine, managed) : {}
  const valuesOf = (cell?: RadioCell) => ({
    rsrp: cell ? Math.round(cell.rsrp + 2 * wave(machine.router, 37)).toFixed(2) : NONE,
    rsrq: cell?.rsrq.toFixed(2) ?? NONE,
    snr: cell?.snr.toFixed(2) ?? NONE,
  })
  return { modem: { signal: { '5g': valuesOf(nr), lte: valuesOf(lte) } } }
}

/** `mmcli -m MODEM --location-get`, in hexadecimal. */
export function locationReport(machine: Machine, managed: Managed): object {
  const [cid, lac, tac] = cellsOf(machine, managed).lte ? ['0001B2C3', '0000', '0000A1'] : [NONE, NONE, NONE]
  return { modem: { location: { '3gpp': { cid, lac, tac } } } }
}

/** `mmcli -m MODEM --3gpp-scan` */
export function scanReport({ modem }: Managed): object {
  const networks = modem.cells.map(
    ({ operatorCode, operatorName, band }) =>
      `operator-code: ${operatorCode}, operator-name: ${operatorName}, access-technologies: ${band.startsWith('ngran') ? '5gnr' : 'lte'}, availability: available`,
  )
  return { modem: { '3gpp': { 'scan-networks': [...new Set(networks)] } } }
}

/** The object `modemmanager`, of the package modemmanager-rpcd. */
export function summaryOf(machine: Machine, managed: Managed): object {
  const { device, imei } = managed.modem
  const { lte } = cellsOf(machine, managed)
  const network = lte && { operator: lte.operatorName, technology: 'lte', signal: percentOf(lte) }
  return { device, imei, signal: 0, iccid: simIn(machine, managed)?.iccid, ...network }
}
