import { unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import {
  type InterfaceStatus,
  type ModemSignal,
  modemLinks,
  modemSignals,
  topology,
  wanStatus,
} from '../../model/interfaces'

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
  const kind = layout.value || layout.error ? (layout.value?.uplink ?? guess) : undefined
  const online = unlessFailing(layout.value?.uplink ? layout : wanState, kind ? kind !== 'none' : undefined)
  return {
    kind,
    online,
    modems,
    isAccessPoint: layout.value?.isAccessPoint,
    wanAddress: wan?.address,
    address: kind === 'cellular' ? modemAddress : wan?.address,
  }
}
