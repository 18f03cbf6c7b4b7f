import { useContext, useSyncExternalStore } from 'react'
import { type Access, type Guarded, mayChange, mayOpen, maySee, modeOf } from '../host/access'
import { HAS_ROLES } from '../host/brand-options'
import { useHost } from '../host/host'
import { DeviceContext } from './use-device'

const listenToNothing = () => () => {}

function useAccessByRole(): Access {
  const host = useHost()
  const { roles } = host
  // A view needs no device.
  const user = useContext(DeviceContext)?.user
  const getUser = () => user?.get()
  const signedIn = useSyncExternalStore(user?.listen ?? listenToNothing, getUser, getUser)
  if (!roles || !signedIn) return host
  const name = `${signedIn.role}`
  return { ...host, role: Object.hasOwn(roles, name) ? roles[name] : 'unnamed' }
}

/** What limits the present user. */
export const useAccess: () => Access = HAS_ROLES ? useAccessByRole : useHost

/** Whether the user may change a resource, or run it. */
export const useMayChange = (resource: Guarded): boolean => mayChange(useAccess(), resource)

/** What `useCan` is asked. To `change` a command is to run it. */
export type Question = [action: 'open', route: string] | [action: 'see' | 'change', resource: Guarded, field?: string]

/**
 * Whether the user may do something, by the host's `readOnly`, `fields` and `roles`. It shapes the page only: the
 * router must refuse what the user may not do.
 *
 * @example
 * const mayEditApn = useCan('change', cellularConnection, 'apn')
 * const mayOpenWifi = useCan('open', '/wifi/5g')
 */
export function useCan(...[action, subject, field]: Question): boolean {
  const access = useAccess()
  if (action === 'open') return mayOpen(access, subject)
  const mode = field && modeOf(access, subject, field)
  return action === 'see' ? maySee(access, subject) && mode !== 'hidden' : mayChange(access, subject) && !mode
}
