import { type ReactNode, useState } from 'react'
import { ActionResult } from '../../forms/action-result'
import { messages as labels } from '../../forms/labels/messages/en'
import { messages as ruleMessages } from '../../forms/rules/messages/en'
import { useConfirm } from '../../forms/use-confirm'
import { useMayChange } from '../../hooks/use-can'
import { useCommand } from '../../hooks/use-command'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { formatTime } from '../../model/format'
import { summary } from '../../ui/advanced.css'
import { Badge } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import { classNames } from '../../ui/class-names'
import { download } from '../../ui/download'
import { Inline, Note, Stack } from '../../ui/layout'
import { muted } from '../../ui/layout.css'
import { Notice } from '../../ui/notice'
import { messages as tableMessages } from '../../ui/table/messages/en'
import { formatCsv } from '../system-log/csv'
import { messages as logMessages } from '../system-log/messages/en'
import { messages } from './messages/en'
import { deleteSms, markSmsSeen, type Sms, type SmsInbox } from './model'
import * as styles from './sms.css'

interface ConversationsProps {
  inbox: SmsInbox
  onReply: ((number: string) => void) | false
}

const momentOf = ({ time }: Sms) => Date.parse(time) || 0

/** In the reader's zone, as on a phone. */
function timeOf(sms: Sms): string {
  const moment = momentOf(sms)
  return moment ? formatTime(moment / 1000 - 60 * new Date(moment).getTimezoneOffset(), 'yyyy-MM-dd HH:mm') : ''
}

const idsOf = (some: Sms[]) => some.map(({ id }) => id)

/** One modem's messages by number, newest first. Opening a conversation marks it as seen. */
export function Conversations({ inbox, onReply }: ConversationsProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const log = useMessages(logMessages)
  const rules = useMessages(ruleMessages)
  const table = useMessages(tableMessages)
  const device = useDevice()
  const mayMark = useMayChange(markSmsSeen)
  const mayDelete = useMayChange(deleteSms)
  const removal = useCommand(deleteSms)
  const [ask, question] = useConfirm()
  const [ticked, setTicked] = useState<string[]>([])

  const { modem, store } = inbox
  const all = [...(inbox.messages ?? [])].sort((a, b) => momentOf(b) - momentOf(a))
  const chosen = all.filter(({ id }) => ticked.includes(id))
  const states = { received: t.received(), incomplete: t.incomplete(), sent: t.sent(), pending: t.pending() }
  const warnings: Record<string, string> = { full: t.full(), crowded: t.crowded(), overlong: t.overlong() }
  const warning = inbox.messages ? warnings[`${store}`] : t.unready()

  function choice(some: Sms[], content: ReactNode, className?: string) {
    const ids = idsOf(some)
    const isTicked = ids.every((id) => ticked.includes(id))
    const toggle = () => setTicked(isTicked ? ticked.filter((id) => !ids.includes(id)) : [...ticked, ...ids])
    return (
      <label className={className}>
        <input type="checkbox" checked={isTicked} onChange={toggle} /> {content}
      </label>
    )
  }

  const remove = () =>
    ask({ action: rules.remove(), text: t.removeWarning({ count: chosen.length }) }, () =>
      removal.run({ modem, ids: idsOf(chosen) }),
    )

  function save() {
    const rows = (chosen.length ? chosen : all).map((sms) => [
      timeOf(sms),
      // A spreadsheet would take bare digits for an amount, and drop their leading zero.
      sms.number.replace(/^\d/, "'$&"),
      states[sms.state],
      sms.text,
    ])
    download(new Blob([formatCsv([[log.date(), t.number(), label.status(), t.text()], ...rows])]), 'sms', '.csv')
  }

  function bubble(sms: Sms) {
    const content = (
      <span>
        <bdi>{sms.text}</bdi>
        <br />
        <small className={muted}>
          {states[sms.state]} {timeOf(sms)}
        </small>
      </span>
    )
    return (
      <div key={sms.id} data-state={sms.state}>
        {choice([sms], content, styles.bubble)}
      </div>
    )
  }

  function conversation(number: string) {
    const thread = all.filter((sms) => sms.number === number)
    const latest = thread[0] as Sms
    const unseen = idsOf(thread.filter(({ isNew }) => isNew))
    // If this fails, they just stay new.
    const markSeen = () => mayMark && unseen.length && device.run(markSmsSeen, { modem, ids: unseen }).catch(() => {})
    return (
      <details key={number} className={styles.thread} onToggle={markSeen}>
        <summary className={classNames(summary, styles.heading)}>
          <bdi>{number || label.unknown()}</bdi> <small className={muted}>{timeOf(latest)}</small>{' '}
          {unseen.length > 0 && <Badge tone="good">{t.unseen({ count: unseen.length })}</Badge>}
          <span className={styles.preview} dir="auto">
            {latest.text}
          </span>
        </summary>
        <Stack>
          <Inline>
            {choice(thread, log.all())}
            {onReply && /^\+?\d+$/.test(number) && <Button onClick={() => onReply(number)}>{t.reply()}</Button>}
          </Inline>
          {thread.map(bubble)}
        </Stack>
      </details>
    )
  }

  return (
    <Card title={t.conversations()}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {all.length ? (
        <Inline>
          {choice(all, log.all())}
          <Button onClick={save}>{log.download()}</Button>
          {mayDelete && (
            <Button disabled={!chosen.length} busy={removal.status === 'running'} onClick={remove}>
              {rules.remove()}
            </Button>
          )}
        </Inline>
      ) : (
        inbox.messages && <Note>{table.empty()}</Note>
      )}
      <ActionResult action={removal} />
      {[...new Set(all.map(({ number }) => number))].map(conversation)}
      {question}
    </Card>
  )
}
