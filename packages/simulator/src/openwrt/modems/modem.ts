import type { Unit } from '../../unit'

/** A SIM card. Three wrong PINs make it ask for its PUK, and ten wrong PUKs ruin it. */
export interface SimCard {
  iccid: string
  /** It starts with the code of the card's own operator. On any other, the modem is roaming. */
  imsi: string
  number: string
  pin: string
  puk: string
  asksForPin: boolean
  pinTries: number
  pukTries: number
}

/** A mast's cell that a modem can hear. */
export interface RadioCell {
  operatorCode: string
  operatorName: string
  /** In ModemManager's words: `eutran-3` is 4G, and `ngran-78` is 5G. */
  band: string
  rsrp: number
  rsrq: number
  snr: number
}

/** A modem that ModemManager holds, with its surroundings. Change it in place. */
export interface VirtualModem {
  /** Its place in sysfs, as the interface's `device` names it. */
  readonly device: string
  readonly imei: string
  /** ModemManager's number for it, which changes whenever the modem is reset. */
  index: number
  /** By slot. */
  sims: (SimCard | undefined)[]
  /** The slot in use, from 1. */
  slot: number
  /** The SIM has had its PIN since it was powered. */
  isUnlocked: boolean
  /** With none, it is searching. */
  cells: RadioCell[]
  /** The bands that it may use. */
  bands: string[]
  /** How often ModemManager asks for the signal. With 0, it has no values. */
  signalRateSeconds: number
  /** Until this time it is being reset, and is not listed. */
  absentUntil: number
  /** Until this time it is looking for a network. */
  searchingUntil: number
}

export const SUPPORTED_BANDS = ['utran-1', ...[1, 3, 7, 20, 28].map((band) => `eutran-${band}`), 'ngran-28', 'ngran-78']

const FULL_TRIES = { pinTries: 3, pukTries: 10 }

const ICCIDS = ['8900100000000000017', '8900100000000000025', '8900100000000000033', '8900100000000000041']
const IMEIS = ['490154203237518', '001010123456780']
const HOME = { operatorCode: '00101', operatorName: 'Test Network' }

const simCard = (serial: number): SimCard => ({
  iccid: `${ICCIDS[serial % ICCIDS.length]}`,
  imsi: `${HOME.operatorCode}012345678${serial}`,
  number: `+1555555010${serial}`,
  pin: '1234',
  puk: '12345678',
  asksForPin: false,
  ...FULL_TRIES,
})

/** The router's modem number `position`, from 0: 5G on a 4G cell, with two cards that ask for no PIN. */
export const newModem = (device: string, position: number, unit: Unit): VirtualModem => ({
  device,
  imei: unit.imei(`${IMEIS[position % IMEIS.length]}`),
  index: position,
  sims: [simCard(2 * position), simCard(2 * position + 1)],
  slot: 1,
  isUnlocked: false,
  cells: [
    { ...HOME, band: 'eutran-3', rsrp: -94 - 9 * position, rsrq: -9, snr: 12.4 },
    { ...HOME, band: 'eutran-20', rsrp: -106, rsrq: -14, snr: 3 },
    { ...HOME, band: 'ngran-78', rsrp: -86 - 9 * position, rsrq: -11, snr: 21 },
    { operatorCode: '00102', operatorName: 'Other Network', band: 'eutran-7', rsrp: -108, rsrq: -16, snr: -1 },
  ],
  bands: [...SUPPORTED_BANDS],
  signalRateSeconds: 0,
  absentUntil: -Infinity,
  searchingUntil: -Infinity,
})

export const simOf = ({ sims, slot }: VirtualModem): SimCard | undefined => sims[slot - 1]

/** What the SIM waits for. */
export function lockOf(modem: VirtualModem): 'sim-pin' | 'sim-puk' | undefined {
  const sim = simOf(modem)
  if (sim?.pinTries === 0) return 'sim-puk'
  return sim?.asksForPin && !modem.isUnlocked ? 'sim-pin' : undefined
}

/** Presents a PIN to the card, and says whether it took it. */
export function tryPin(modem: VirtualModem, pin: string): boolean {
  const sim = simOf(modem)
  if (!sim?.pinTries) return false
  sim.pinTries = pin === sim.pin ? FULL_TRIES.pinTries : sim.pinTries - 1
  modem.isUnlocked ||= pin === sim.pin
  return pin === sim.pin
}

export function tryPuk(modem: VirtualModem, puk: string, newPin: string): boolean {
  const sim = simOf(modem)
  if (!sim?.pukTries) return false
  if (puk !== sim.puk) sim.pukTries--
  else {
    Object.assign(sim, FULL_TRIES, { pin: newPin, asksForPin: true })
    modem.isUnlocked = true
  }
  return puk === sim.puk
}
