import type { Operations } from '../operation'
import { aclOperations } from '../subjects/acl'

export const advanced: Operations = { ...aclOperations }
