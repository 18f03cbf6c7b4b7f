import type { Operations } from '../operation'
import { aclOperations } from '../subjects/acl'
import { blacklistOperations } from '../subjects/blacklist-operations'
import { ddnsOperations } from '../subjects/ddns'
import { firewallOperations } from '../subjects/firewall'
import { parentalOperations } from '../subjects/parental'
import { portForwardOperations } from '../subjects/port-forwards'
import { watchdogOperations } from '../subjects/watchdog'

export const advanced: Operations = {
  ...firewallOperations,
  ...ddnsOperations,
  ...portForwardOperations,
  ...blacklistOperations,
  ...watchdogOperations,
  ...parentalOperations,
  ...aclOperations,
}
