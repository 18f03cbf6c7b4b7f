import type { Operations } from '../operation'
import { logOperations } from '../subjects/log'
import { sessionOperations } from '../subjects/session'
import { systemOperations } from '../subjects/system'
import { upgradeOperations } from '../subjects/upgrade'

export const system: Operations = { ...sessionOperations, ...systemOperations, ...upgradeOperations, ...logOperations }
