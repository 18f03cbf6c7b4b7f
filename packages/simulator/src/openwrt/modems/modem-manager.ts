import { slot } from '../../router'
import type { Machine } from '../machine'
import { optionOf, type Section } from '../uci-file'
import { lockOf, newModem, type RadioCell, simOf, tryPin, type VirtualModem } from './modem'

/** A modem, and the interface that dials with it. */
export interface Managed {
  readonly modem: VirtualModem
  readonly section: Section
}

/** The cells in use. Both together are 5G that rides on 4G. */
export interface Serving {
  lte?: RadioCell
  nr?: RadioCell
}

const RESET_MS = 8000
const IDLE_RATE_SECONDS = 10

const thisBoot = slot('modemsStarted', () => ({ devices: [] as string[] }))

/** As OpenWrt dials: a stored PIN is tried once, but never as the last try. */
export function dial({ modem, section }: Managed): void {
  const pin = optionOf(section, 'pincode')
  if (pin && lockOf(modem) === 'sim-pin' && Number(simOf(modem)?.pinTries) > 1) tryPin(modem, pin)
  // The console's hotplug script asks for the signal.
  if (simOf(modem) && !lockOf(modem)) modem.signalRateSeconds = IDLE_RATE_SECONDS
}

/** The modems of the interfaces with the protocol `modemmanager`. A restart locks their SIMs again. */
export function managedModems(machine: Machine): Managed[] {
  const { devices } = machine.router.volatile(thisBoot)
  return machine
    .running('network', 'interface')
    .filter((section) => optionOf(section, 'proto') === 'modemmanager')
    .map((section, position) => {
      const device = optionOf(section, 'device')
      const modem = machine.modems.get(device) ?? newModem(device, position, machine.router.unit)
      machine.modems.set(device, modem)
      if (!devices.includes(device)) {
        devices.push(device)
        Object.assign(modem, { index: position, isUnlocked: false, signalRateSeconds: 0 })
        dial({ modem, section })
      }
      return { modem, section }
    })
}

/** The modem of an interface, unless it is being reset. */
export const managedBy = (machine: Machine, name: unknown): Managed | undefined =>
  managedModems(machine).find(({ modem, section }) => section.name === name && machine.now >= modem.absentUntil)

/** It leaves the bus for a while, and comes back under a new number. */
export function resetModem(machine: Machine, modem: VirtualModem): void {
  const index = Math.max(...[...machine.modems.values()].map((other) => other.index)) + 1
  Object.assign(modem, { index, isUnlocked: false, signalRateSeconds: 0, absentUntil: machine.now + RESET_MS })
}

export const isRoaming = (modem: VirtualModem, { operatorCode }: RadioCell): boolean =>
  !simOf(modem)?.imsi.startsWith(operatorCode)

/** The strongest cells that the bands and the interface's options allow, at the SIM's own operator if possible. */
export function servingOf({ modem, section }: Managed, now: number): Serving {
  if (!simOf(modem) || lockOf(modem) || now < Math.max(modem.searchingUntil, modem.absentUntil)) return {}
  const modes = optionOf(section, 'allowedmode') || '4g|5g'
  const allowed = modem.cells
    .filter(({ band }) => modem.bands.includes(band) && modes.includes(band.startsWith('ngran') ? '5g' : '4g'))
    .filter(({ operatorCode }) => operatorCode.startsWith(optionOf(section, 'plmn')))
    .sort((a, b) => Number(isRoaming(modem, a)) - Number(isRoaming(modem, b)) || b.rsrp - a.rsrp)
  const best = (kind: string) =>
    allowed.find(({ band, operatorCode }) => band.startsWith(kind) && operatorCode === allowed[0]?.operatorCode)
  const lte = best('eutran')
  // These masts have no 5G that stands alone.
  return lte ? { lte, nr: best('ngran') } : {}
}

/** Whether a data connection can be had. */
export function canConnect(managed: Managed | undefined, now: number): boolean {
  const cell = managed && servingOf(managed, now).lte
  return !!cell && !(isRoaming(managed.modem, cell) && optionOf(managed.section, 'allow_roaming') === '0')
}
