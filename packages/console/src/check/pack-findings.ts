import { installCommand, type PackageState } from '../app/router-packages/model'
import type { Manifest } from '../features/manifests'
import { packagesOf } from '../features/router-packages'

/** What the router lacks for one pack, or for one of the brand's own features. */
export interface PackFinding {
  name: string
  missing: string[]
  /** Installs what is missing. */
  command?: string
}

const nameOf = ({ pack, id }: Manifest): string => pack ?? id

export function packFindings(features: readonly Manifest[], state: PackageState): PackFinding[] {
  const names = new Set(features.filter(({ packages }) => packages?.length).map(nameOf))
  return [...names].map((name) => {
    const missing = packagesOf(features.filter((feature) => nameOf(feature) === name))
      .map((wanted) => wanted.name)
      .filter((wanted) => state.missing.includes(wanted))
    return { name, missing, command: missing.length ? installCommand(state.manager, missing) : undefined }
  })
}
