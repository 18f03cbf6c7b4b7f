import { useAccess } from '../../hooks/use-can'
import { type Guarded, mayChange, mayOpen, modeOf } from '../../host/access'
import { useHost } from '../../host/host'

interface Rights {
  /** The title of a screen that this user has. */
  titleOf(route: string): string | false | undefined
  /** Whether the user could change this resource, and these fields of it, on its own screen. */
  mayEdit(resource: Guarded, route: string, ...fields: string[]): boolean
}

/** The pack is a shorter way to other screens' settings, never a way around a brand's or a role's limits. */
export function useRights(): Rights {
  const access = useAccess()
  const { titleOf = (route: string) => mayOpen(access, route) && route } = useHost().setup ?? {}
  return {
    titleOf,
    mayEdit: (resource, route, ...fields) =>
      !!titleOf(route) && mayChange(access, resource) && !fields.some((field) => modeOf(access, resource, field)),
  }
}
