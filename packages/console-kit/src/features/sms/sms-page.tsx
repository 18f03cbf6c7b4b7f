import { type ReactNode, useState } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { Columns, Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages as cellular } from '../cellular/messages/en'
import { Conversations } from './conversations'
import { messages } from './messages/en'
import { type SmsInbox, smsInboxes } from './model'
import { SmsForm, useSmsForm } from './sms-form'
import { UssdForm } from './ussd-form'

function ModemMessages({ inbox }: { inbox: SmsInbox }): ReactNode {
  const t = useMessages(messages)
  const { modem, canSend } = inbox
  const composer = useSmsForm(modem)
  const mayReply = canSend && !composer.form.readOnly
  return (
    <>
      {!canSend && <Notice>{t.needsManager()}</Notice>}
      <Columns>
        <Stack>
          <Conversations inbox={inbox} onReply={mayReply && composer.replyTo} />
        </Stack>
        {canSend && (
          <Stack>
            <SmsForm {...composer} />
            <UssdForm modem={modem} />
          </Stack>
        )}
      </Columns>
    </>
  )
}

/** A modem's text messages by conversation, with forms to send one and to ask the network by USSD. */
export function SmsPage(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const dialling = useMessages(cellular)
  const state = useResource(smsInboxes)
  const [chosen, choose] = useState(0)

  function nameOf(inbox: SmsInbox, index: number) {
    const name = dialling.module({ number: index + 1 })
    const count = inbox.messages?.filter(({ isNew }) => isNew).length
    return [index, count ? `${name} · ${t.unseen({ count })}` : name] as const
  }

  function page(inboxes: SmsInbox[]) {
    const inbox = inboxes[chosen]
    return (
      <>
        {inboxes.length > 1 && (
          <ChoiceField<number> label={t.modem()} value={chosen} options={inboxes.map(nameOf)} onChange={choose} />
        )}
        {inbox ? <ModemMessages key={inbox.modem} inbox={inbox} /> : <Notice>{t.unready()}</Notice>}
      </>
    )
  }

  return (
    <Stack {...props}>
      <Loaded state={state}>{page}</Loaded>
    </Stack>
  )
}
