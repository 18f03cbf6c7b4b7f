import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'

/** Says that PPTP does not keep traffic private, and that L2TP by itself does not either. */
export function EncryptionWarning({ isPptp }: { isPptp: boolean }): ReactNode {
  const t = useMessages(messages)
  return <Notice tone="warning">{isPptp ? t.pptpBroken() : t.l2tpPlain()}</Notice>
}
