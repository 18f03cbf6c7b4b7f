import { aclOf, type RpcdAcl } from '@router/console-kit/manifests'
import type { OpenwrtUser } from '@router/simulator'
import type { LoadedBrand } from '../brand/load-brand'
import { developmentTables } from '../firmware/binding-tables'
import { roleGroupsOf, rootGrantsOf } from '../openwrt-package/role-groups'
import { loginsOf } from './simulator-logins'

/** Root's rights and the other logins of a brand's simulated OpenWrt router, with the groups that `package` writes. */
export function openwrtLoginsOf(brand: LoadedBrand): { acl: RpcdAcl; users: OpenwrtUser[] } {
  const groups = roleGroupsOf(brand, developmentTables(brand).entry)
  const users = loginsOf(brand)
    .filter(({ username }) => username !== 'root')
    .map((login) => ({ ...login, acls: groups.filter(({ role }) => role === login.role).map(({ acl }) => acl) }))
  return { acl: aclOf([...brand.selection.known, ...rootGrantsOf(brand)]), users }
}
