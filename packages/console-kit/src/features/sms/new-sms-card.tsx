import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import { smsInboxes } from './model'

const POLL_MS = 30_000

/** How many messages are new, without their text. It renders nothing while none is, unless a store is full. */
export function NewSmsCard(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const { value: inboxes = [] } = useResource(smsInboxes, POLL_MS)
  const count = inboxes.flatMap((inbox) => inbox.messages ?? []).filter(({ isNew }) => isNew).length
  const isFull = inboxes.some(({ store }) => store === 'full')
  return (
    (count > 0 || isFull) && (
      <Notice {...props} action={<ScreenLink to="/network/sms">{t.conversations()}</ScreenLink>}>
        {count ? t.unseen({ count }) : t.full()}
      </Notice>
    )
  )
}
