import type { LoadedBrand } from '../brand/load-brand'

/** Someone whom a brand's simulator signs in. */
export interface Login {
  readonly username: string
  readonly password: string
  readonly role?: string
}

const PASSWORD = 'admin'

/** One login for each role, by its name. Without roles, the back end's administrator. */
export function loginsOf({ roles, backend }: Pick<LoadedBrand, 'roles' | 'backend'>): Login[] {
  if (roles) return Object.keys(roles).map((role) => ({ username: role, password: PASSWORD, role }))
  return [{ username: backend === 'openwrt' ? 'root' : 'admin', password: PASSWORD }]
}

/** The line that tells a developer of them. */
export function loginAdvice(brand: Pick<LoadedBrand, 'roles' | 'backend'>): string {
  const logins = loginsOf(brand).map(({ username, password }) => `${username} / ${password}`)
  return `Log in to the simulator as ${logins.join(', or ')}.`
}
