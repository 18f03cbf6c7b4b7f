import type { Device } from '../../../device/device'
import { ifSupported } from '../../../device/device-error'
import {
  type InterfaceStatus,
  lanAddressing,
  type ModemSignal,
  modemLinks,
  modemSignals,
  topology,
  wanAddressing,
  wanStatus,
} from '../../../model/interfaces'
import { signalLevel } from '../../../model/signal'
import { type CheckStep, judge, orUnknown } from './findings'

export const WAN_ROUTE = '/network/wan'
export const CELLULAR_ROUTE = '/network/net_type'

/** What the router says of its ways to the internet. */
export interface Uplinks {
  readonly kind?: string
  readonly isAccessPoint?: boolean
  readonly hasCable?: boolean
  readonly wan?: InterfaceStatus
  /** The one that has come furthest. */
  readonly modem?: ModemSignal
  readonly modemHasAddress?: boolean
  readonly gateway?: string
  readonly dnsServers?: readonly string[]
}

/** Rejects if the router does not answer, as there is no verdict then. */
export async function readUplinks(device: Device): Promise<Uplinks> {
  const { uplink, isAccessPoint, ports } = (await ifSupported(device.read(topology), 'malformed')) ?? {}
  const [wan, addressing, modems = [], links] = await Promise.all([
    orUnknown(device.read(wanStatus)),
    orUnknown(device.read(isAccessPoint ? lanAddressing : wanAddressing)),
    orUnknown(device.read(modemSignals)),
    orUnknown(device.read(modemLinks)),
  ])
  const connected = links?.findIndex(({ address }) => address) ?? -1
  const { gateway, dnsServers } = (uplink !== 'cellular' && addressing) || {}
  return {
    kind: uplink,
    isAccessPoint,
    // An access point may have its cable in any port.
    hasCable: isAccessPoint ? undefined : ports?.find(({ isWan }) => isWan)?.connected,
    // A router with only a modem reports its traffic here, and nothing else.
    wan: wan?.protocol || wan?.address ? wan : undefined,
    modem:
      modems[connected] ??
      modems.find(({ signal }) => signal) ??
      modems.find(({ simNumber }) => simNumber) ??
      modems[0],
    modemHasAddress: links && connected >= 0,
    gateway,
    dnsServers,
  }
}

function workingSteps({ kind, hasCable, modem, wan, modemHasAddress }: Uplinks, answers?: boolean): CheckStep[] {
  const hasAddress = answers || (kind === 'cellular' ? modemHasAddress : !!wan?.address) || undefined
  const address = judge('address', hasAddress, 'no-address')
  if (kind === 'ethernet') return [judge('cable', answers || hasCable, 'no-cable'), address]
  if (kind !== 'cellular') return [address]
  const isStrong = modem?.signal ? signalLevel(modem.signal) > 0 : undefined
  return [{ id: 'sim' }, judge('signal', isStrong, 'weak-signal'), address]
}

function brokenSteps({ hasCable, wan, modem, modemHasAddress }: Uplinks): CheckStep[] {
  // A modem that does not even give its IMEI has told nothing.
  const hasSim = !!(modem?.simNumber || modem?.operator || modem?.signal) || (modem?.imei ? false : undefined)
  const hasSignal = hasSim ? !!modem?.signal : undefined
  const cable = judge('cable', hasCable, 'no-cable')
  const modemSteps = [judge('sim', hasSim, 'no-sim'), judge('signal', hasSignal, 'no-signal', CELLULAR_ROUTE)]

  function address(): CheckStep {
    const isPppoe = wan?.protocol === 'pppoe'
    const wired = judge('address', !!wan?.address, isPppoe ? 'no-login' : 'no-address', WAN_ROUTE)
    if (wan && hasCable) return wired
    if (hasSignal || (!wan && modem && hasSim === undefined))
      return judge('address', modemHasAddress, 'no-address', CELLULAR_ROUTE)
    // A cable that is known to be missing explains the address.
    return wan && hasCable === undefined && !hasSim ? wired : { id: 'address', isUnchecked: true }
  }
  return [...(wan ? [cable] : []), ...(modem ? modemSteps : []), address()]
}

/** Cable or SIM, signal and address. `answers` is whether the internet has answered. */
export const uplinkSteps = (uplinks: Uplinks, answers?: boolean): CheckStep[] =>
  answers || uplinks.kind !== 'none' ? workingSteps(uplinks, answers) : brokenSteps(uplinks)
