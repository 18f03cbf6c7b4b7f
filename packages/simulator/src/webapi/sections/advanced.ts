import type { Operations } from '../operation'
import { aclOperations } from '../subjects/acl'
import { portForwardOperations } from '../subjects/port-forwards'

export const advanced: Operations = { ...aclOperations, ...portForwardOperations }
