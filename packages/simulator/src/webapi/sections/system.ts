import type { Operations } from '../operation'
import { backupOperations } from '../subjects/backup'
import { flowOperations } from '../subjects/flow'
import { logOperations } from '../subjects/log'
import { sessionOperations } from '../subjects/session'
import { systemOperations } from '../subjects/system'
import { timeOperations } from '../subjects/time'
import { upgradeOperations } from '../subjects/upgrade'

export const system: Operations = {
  ...sessionOperations,
  ...systemOperations,
  ...upgradeOperations,
  ...backupOperations,
  ...timeOperations,
  ...logOperations,
  ...flowOperations,
}
