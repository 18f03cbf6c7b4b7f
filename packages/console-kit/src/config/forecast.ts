import type { Snapshot } from '../device/backend'
import { checksOn } from '../device/warnings'
import { isOver, type StaticRoute, subnetsKey } from '../features/static-routes/model'
import type { WanConnection } from '../features/wan/model'
import type { Check } from '../model/check'
import { prefixLengthOf } from '../model/parsers/ip'
import type { Source } from '../model/resource'
import type { RouterState } from './router-state'

/** On OpenWrt a route's gateway must lie in its interface's subnet, which for the WAN may be about to change. */
function foreseeRoutes(state: RouterState, { protocol, address, netmask = '' }: Partial<WanConnection>): void {
  const routes = state.get('staticRoutes')
  const names = (routes?.choices?.interface ?? []) as StaticRoute['interface'][]
  const wan = subnetsKey(names.find((name) => isOver('wan', { interface: name })))
  if (!routes?.choices?.[wan] || protocol !== 'static') return
  state.set('staticRoutes', {
    ...routes,
    choices: { ...routes.choices, [wan]: [`${address}/${prefixLengthOf(netmask)}`] },
  })
}

/** Puts a resource's new value into a state, with all that follows from it. */
export function foresee(state: RouterState, checks: readonly Check[], resource: Source, value: unknown): void {
  const set = ({ id }: Source, next: Snapshot<unknown>['value']) => state.set(id, { ...state.get(id), value: next })
  set(resource, value)
  for (const { shownBy, foresee: shownAfter } of checksOn(checks, resource)) {
    const shown = shownBy && state.get(shownBy.id)
    if (shown && shownAfter) set(shownBy, shownAfter(value as object, shown.value as never))
  }
  if (resource.id === 'wanConnection') foreseeRoutes(state, value as Partial<WanConnection>)
}
