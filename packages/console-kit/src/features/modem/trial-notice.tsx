import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import type { ModemDetails } from './model'

/** Says that the router is trying a change, or has undone it. */
export function TrialNotice({ modem: { trial } }: { modem: ModemDetails }): ReactNode {
  const t = useMessages(messages)
  if (trial === 'testing') return <Notice tone="warning">{t.testing()}</Notice>
  return trial === 'undone' && <Notice tone="danger">{t.undone()}</Notice>
}
