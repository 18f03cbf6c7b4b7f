import { unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import { MAY_OVERLOOK_REPEATER } from '../../host/abilities'
import { HAS_STATION } from '../../host/brand-options'
import { useHost } from '../../host/host'
import {
  type InterfaceStatus,
  type ModemSignal,
  modemLinks,
  modemSignals,
  topology,
  wanStatus,
} from '../../model/interfaces'
import { wifiRepeaterStatus } from '../../model/repeater-status'

export interface Modem extends ModemSignal {
  link?: InterfaceStatus
  /** `null` while its link cannot be read. */
  connected?: boolean | null
}

export interface Uplink {
  /** `undefined` until it is known. */
  kind?: string
  /** `null` while the reading that says so fails. */
  online?: boolean | null
  modems: Modem[]
  isAccessPoint?: boolean
  /** It has a WAN port, and no cable is in it. */
  isUnplugged?: boolean
  /** The WAN port's address. */
  wanAddress?: string
  /** The address of the uplink in use. */
  address?: string
}

/** How the router reaches the internet, from whichever readings it has. */
export function useUplink(): Uplink {
  const cellular = useHost().features?.cellular !== false
  const signals = useResource(cellular && modemSignals).value
  const linkState = useResource(!!signals?.length && modemLinks)
  const links = linkState.value
  const wanState = useResource(wanStatus)
  const wan = wanState.value
  const layout = useResource(topology)
  const modems =
    signals?.map((signal, index) => ({
      ...signal,
      link: links?.[index],
      connected: unlessFailing(linkState, links && !!links[index]?.address),
    })) ?? []
  const modemAddress = links?.find((link) => link.address)?.address
  // A router that does not name its uplink is judged by its addresses.
  const guess = wan?.address ? 'ethernet' : modemAddress ? 'cellular' : wan && 'none'
  const named = layout.value || layout.error ? (layout.value?.uplink ?? guess) : undefined
  const repeater = useResource(MAY_OVERLOOK_REPEATER && named === 'none' && wifiRepeaterStatus)
  const repeaterAddress = MAY_OVERLOOK_REPEATER && !repeater.error ? repeater.value?.address : undefined
  const isAsking = MAY_OVERLOOK_REPEATER && named === 'none' && !repeater.value && !repeater.error
  const settled = repeaterAddress ? 'repeater' : named
  const kind = isAsking ? undefined : settled
  const online = unlessFailing(layout.value?.uplink ? layout : wanState, kind ? kind !== 'none' : undefined)
  const wanPorts = layout.value?.ports?.filter(({ isWan }) => isWan)
  return {
    kind,
    online,
    modems,
    isAccessPoint: layout.value?.isAccessPoint,
    isUnplugged: !!wanPorts?.length && wanPorts.every(({ connected }) => connected === false),
    wanAddress: wan?.address,
    address:
      kind === 'cellular'
        ? modemAddress
        : (HAS_STATION && layout.value?.repeaterAddress) || (repeaterAddress ?? wan?.address),
  }
}
