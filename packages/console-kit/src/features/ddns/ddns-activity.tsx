import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import { Card } from '../../ui/card'
import { TextLog } from '../system-log/text-log'
import { messages } from './messages/en'
import { ddnsLog, ddnsStatus } from './model'

/** The outcome of the last update, and the log. A router that has neither shows nothing. */
export function DdnsActivity(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const status = useResource(ddnsStatus)
  const updated = unlessFailing(status, status.value?.updated)
  const log = useResource(ddnsLog)
  const hasLog = log.error?.kind !== 'unsupported'
  const outcome =
    updated === null ? (
      <Badge>{label.unknown()}</Badge>
    ) : (
      updated !== undefined && <Badge tone={updated ? 'good' : 'danger'}>{updated ? t.updated() : t.failed()}</Badge>
    )
  return (
    (outcome || hasLog) && (
      <Card title={label.status()} actions={outcome}>
        {hasLog && <Loaded state={log}>{({ text }) => <TextLog label={t.log()} name="ddns" text={text} />}</Loaded>}
      </Card>
    )
  )
}
