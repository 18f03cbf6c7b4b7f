import { useEffect } from 'react'
import type { ResourceState } from '../device/cache'
import type { Device } from '../device/device'
import type { Fleet } from '../fleet/create-fleet'
import type { RouterStatus } from '../fleet/router'
import type { Site } from '../fleet/site'
import type { Source, ValueOf } from '../model/resource'
import { useBatchedRender } from './use-batched-render'
import { usePageShown } from './use-page-shown'

/** One router as of this render, with the state of the resource that `useFleet` was given. */
export interface FleetRow<S extends Site = Site, Value = unknown> extends ResourceState<Value> {
  /** The site's name. */
  readonly id: string
  readonly site: S
  readonly device: Device
  readonly status: RouterStatus
}

/**
 * Every router with its live status. Alone it sends nothing. Given a resource, it polls that on all routers while the
 * page is shown, once a minute unless `pollMs` says otherwise.
 *
 * @example
 * const rows = useFleet(fleet, systemStatus)
 * return <p>{rows.filter(({ status }) => status === 'unreachable').length} unreachable</p>
 */
export function useFleet<S extends Site, R extends Source>(
  fleet: Fleet<S>,
  resource?: R | false,
  pollMs?: number,
): FleetRow<S, ValueOf<R>>[] {
  const render = useBatchedRender()
  const shown = usePageShown()

  useEffect(() => {
    const stops = fleet.routers.map(({ status }) => status.listen(render))
    // A status may have moved between the render and this.
    render()
    return () => {
      for (const stop of stops) stop()
    }
  }, [fleet, render])

  useEffect(
    () => (resource && shown ? fleet.watch(resource, render, pollMs) : undefined),
    [fleet, resource, pollMs, shown, render],
  )

  return fleet.routers.map(({ site, device, status }) => ({
    ...(resource ? device.state(resource) : undefined),
    id: site.name,
    site,
    device,
    status: status.get(),
  }))
}
