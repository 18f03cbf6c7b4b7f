// Where OpenWrt must be asked for something else than a config says.
import { type GuestWifi, guestWifi } from '../features/guest-wifi/model'
import { type WanConnection, wanConnection } from '../features/wan/model'
import { type Wifi, wifi5 } from '../features/wifi/model'
import type { Source } from '../model/resource'
import { differingFields } from '../model/schema'
import type { Config } from './config'
import { radiosFor, withOneCountry } from './one-country'
import type { Skipped } from './plan'
import { isTooWide } from './router-refusals'
import type { RouterState } from './router-state'

type Resources = Config['resources']

/** What `fitToRouter` must know, beside the config's own resources. */
export const contextFor = (config: Config): Source[] => [
  ...radiosFor(config),
  ...(config.resources[guestWifi.id] ? [wanConnection] : []),
]

/** `11n` at 80 MHz comes from a webapi router, and means any modern standard. OpenWrt keeps its own. */
function withOwnStandard(resources: Resources, state: RouterState): Resources {
  const wanted = resources[wifi5.id] as Partial<Wifi> | undefined
  const held = state.get(wifi5.id)
  if (!held?.choices?.workMode || wanted?.workMode !== '11n' || !isTooWide(wanted)) return resources
  const { workMode } = held.value as Wifi
  return isTooWide({ ...wanted, workMode }) ? resources : { ...resources, [wifi5.id]: { ...wanted, workMode } }
}

/** An access point can change a guest network that it has, but cannot make one. */
function lacksGuestNetwork(state: RouterState): boolean {
  const wan = state.get(wanConnection.id)?.value as WanConnection | undefined
  const guest = state.get(guestWifi.id)?.value as GuestWifi | undefined
  return wan?.instead === 'access-point' && !!guest && !guest.enabled && !guest.password && guest.encryption !== 'none'
}

/** The config as this router can take it, and what that leaves out. */
export function fitToRouter(wanted: Config, state: RouterState): { config: Config; skipped: Skipped[] } {
  const resources = withOwnStandard(wanted.resources, state)
  const stored = state.get(guestWifi.id)?.value as object
  const guest = resources[guestWifi.id]
  const isRefused = guest && lacksGuestNetwork(state) && differingFields(guest, stored).length > 0
  const feasible = isRefused ? { ...resources, [guestWifi.id]: {} } : resources
  const { config, skipped } = withOneCountry({ ...wanted, resources: feasible }, state)
  return { config, skipped: isRefused ? [{ resource: guestWifi.id, reason: 'unsupported' }, ...skipped] : skipped }
}
