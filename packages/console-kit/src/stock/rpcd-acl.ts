import { aclOf, type RpcdAcl } from '../manifest/grants'
import type { FeatureBindings } from './feature-bindings'
import { STOCK_FEATURES } from './features'

/** `rpcdAcl`, with what further features need. */
export const rpcdAclWith = (features: readonly FeatureBindings[]): RpcdAcl => aclOf([...STOCK_FEATURES, ...features])

/**
 * What the back end calls, and nothing else. Even root needs it, under a group name, in `/usr/share/rpcd/acl.d/`.
 *
 * @example
 * writeFileSync('dashboard.json', JSON.stringify({ dashboard: rpcdAcl }))
 */
export const rpcdAcl: RpcdAcl = rpcdAclWith([])
