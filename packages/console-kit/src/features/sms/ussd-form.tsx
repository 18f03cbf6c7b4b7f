import { type ReactNode, useState } from 'react'
import { TextField } from '../../forms/fields/text-field'
import { Form } from '../../forms/form'
import { useForm } from '../../forms/use-form'
import { useCommand } from '../../hooks/use-command'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { messages } from './messages/en'
import { sendUssd, type UssdReply } from './model'
import * as styles from './sms.css'

/** Sends a code, shows what the network says, and takes answers for as long as that asks. */
export function UssdForm({ modem }: { modem: string }): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const closing = useCommand(sendUssd)
  const [reply, setReply] = useState<UssdReply>()
  const isOpen = reply?.isOpen
  const form = useForm({
    schema: { ...sendUssd, blank: { modem, step: isOpen ? 'answer' : 'start', text: '' } },
    draftKey: false,
    onSubmit: async (request, _, options) => setReply(await device.run(sendUssd, request, options)),
  })

  // If this fails, the next code closes the menu.
  function close() {
    setReply(undefined)
    closing.run({ modem, step: 'end', text: '' })
  }

  return (
    <Card title="USSD" description={t.ussdHint()}>
      <Form
        form={form}
        submitLabel={t.send()}
        success={false}
        failure={({ code }) => (code === 'Quotes' ? t.quotes() : undefined)}
        onCancel={isOpen ? close : undefined}
      >
        {reply && (
          <div className={styles.bubble} role="status" dir="auto">
            {reply.text}
          </div>
        )}
        <TextField {...form.field('text')} label={isOpen ? t.reply() : t.code()} explain={{ ussdCode: t.badCode() }} />
      </Form>
    </Card>
  )
}
