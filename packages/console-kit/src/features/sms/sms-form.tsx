import { type ReactNode, useRef, useState } from 'react'
import type { DeviceError } from '../../device/device-error'
import { Field } from '../../forms/fields/field'
import { TextField } from '../../forms/fields/text-field'
import { Form } from '../../forms/form'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { control } from '../../ui/control.css'
import { messages } from './messages/en'
import { MAX_PARTS, sendSms } from './model'
import { countSmsParts } from './sms-parts'

// `randomUUID` is missing without HTTPS.
const newSendId = () => crypto.getRandomValues(new Uint32Array(2)).join('-')

/** The message being written. It keeps its `sendId` until it is known to have left, so a second try sends no copy. */
export function useSmsForm(modem: string) {
  const device = useDevice()
  const textArea = useRef<HTMLTextAreaElement>(null)
  const [sendId, setSendId] = useState(newSendId)
  const form = useForm({
    schema: { ...sendSms, blank: { ...sendSms.blank, modem, sendId } },
    async onSubmit(sms, _, options) {
      await device.run(sendSms, sms, options)
      setSendId(newSendId())
    },
  })
  function replyTo(number: string) {
    form.set({ number })
    textArea.current?.focus()
  }
  return { form, textArea, replyTo }
}

export function SmsForm({ form, textArea }: ReturnType<typeof useSmsForm>): ReactNode {
  const t = useMessages(messages)
  const text = form.field('text')
  const { count, left } = countSmsParts(text.value ?? '')

  function failure({ kind, code }: DeviceError) {
    if (kind === 'interrupted') return t.mayHaveLeft()
    if (code === 'Quotes') return t.quotes()
    return code === 'MemoryFull' ? t.full() : undefined
  }

  return (
    <Card title={t.write()}>
      <Form form={form} submitLabel={t.send()} success={t.sent()} failure={failure}>
        <TextField
          {...form.field('number')}
          label={t.number()}
          input={{ inputMode: 'tel', dir: 'ltr' }}
          explain={{ phoneNumber: t.badNumber() }}
        />
        <Field
          {...text}
          label={t.text()}
          hint={t.counter({ count, left })}
          explain={{ longSms: t.tooLong({ max: MAX_PARTS }) }}
        >
          {(attributes) => (
            <textarea
              ref={textArea}
              className={control}
              rows={5}
              dir="auto"
              value={text.value}
              onChange={(event) => text.onChange(event.currentTarget.value)}
              {...attributes}
            />
          )}
        </Field>
      </Form>
    </Card>
  )
}
