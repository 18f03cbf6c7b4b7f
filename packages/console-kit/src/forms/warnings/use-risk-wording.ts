import { messages } from '../../features/acl/messages/en'
import { MAY_LOCK_OUT, MAY_ROLL_BACK } from '../../host/abilities'
import { hasOwnCode, hasResource } from '../../host/image-contents'
import { useMessages } from '../../i18n/use-messages'

/** The sentences of the access control list, which a change on another screen can upset too. */
export function useRiskWording(rollsBack?: boolean): Record<string, string> {
  const t = useMessages(messages)
  if (!hasResource('aclRules') && !hasOwnCode()) return {}
  return {
    lockOut: !MAY_LOCK_OUT || (MAY_ROLL_BACK && rollsBack) ? t.rollbackWarning() : t.lockOutWarning(),
    blocksAll: t.blocksAll(),
    dropsPorts: t.dropsPorts(),
  }
}
