import { useMemo } from 'react'
import { useMarks } from '../../../forms/warnings/use-marks'
import { useDevice } from '../../../hooks/use-device'
import type { Warning } from '../../../model/check'
import { checksOf } from '../../../stock/warnings'
import { useRights } from '../use-rights'

/** The screens of the lists whose entries can be out of force, by resource id. */
const SCREENS: Readonly<Record<string, readonly string[] | undefined>> = {
  staticLeases: ['/network/dhcp'],
  staticRoutes: ['/network/router'],
  qosRules: ['/network/qos'],
  portForwards: ['/advanced/dispatch', '/service/dispatch'],
  parentalRules: ['/advanced/parent'],
  aclRules: ['/advanced/acl'],
  domainFilter: ['/advanced/url_filter', '/advanced/acl'],
}

export interface IdleRules {
  route: string
  warnings: Warning[]
}

/** The entries that have no effect, on each screen that the user has. */
export function useIdleRules(): IdleRules[] {
  const device = useDevice()
  const { titleOf } = useRights()
  const routeOf = ({ id }: { id: string }) => SCREENS[id]?.find((route) => titleOf(route))
  const watched = Object.keys(SCREENS)
    .filter((id) => routeOf({ id }))
    .join()
  const checks = useMemo(
    () => checksOf(device).filter(({ resource }) => watched.split(',').includes(resource.id)),
    [device, watched],
  )
  const idle = useMarks(checks).filter(
    ({ code, row }) => row?.enabled !== false && (code === 'stranded' || code === 'switchedOff'),
  )
  return [...new Set(idle.map(({ resource }) => `${routeOf(resource)}`))].map((route) => ({
    route,
    warnings: idle.filter(({ resource }) => routeOf(resource) === route),
  }))
}
