import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { ddnsLog, ddnsStatus } from '../../model/ddns'
import { Badge } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import { download } from '../../ui/download'
import { Inline } from '../../ui/layout'
import { messages as ui } from '../../ui/table/messages/en'
import { TextOutput } from '../../ui/text-output'
import { messages } from './messages/en'

/** The outcome of the last update, and the log. A router that has neither shows nothing. */
export function DdnsActivity(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const common = useMessages(ui)
  const updated = useResource(ddnsStatus).value?.updated
  const log = useResource(ddnsLog)
  const text = log.value?.text
  const hasLog = log.error?.kind !== 'unsupported'
  const outcome = updated !== undefined && (
    <Badge tone={updated ? 'good' : 'danger'}>{updated ? t.updated() : t.failed()}</Badge>
  )
  return (
    (outcome || hasLog) && (
      <Card title={label.status()} actions={outcome}>
        {hasLog && (
          <Loaded state={log}>{() => <TextOutput label={t.log()}>{text ?? common.empty()}</TextOutput>}</Loaded>
        )}
        {text && (
          <Inline>
            <Button onClick={() => download(new Blob([text]), 'ddns', '.log')}>{t.download()}</Button>
          </Inline>
        )}
      </Card>
    )
  )
}
