import { type ReactNode, useState } from 'react'
import { ChoiceField } from '../../forms/fields/choice-field'
import { SecretField } from '../../forms/fields/secret-field'
import { Form } from '../../forms/form'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { messages as cellular } from '../cellular/messages/en'
import { messages } from './messages/en'
import { type ModemDetails, modemDetails, type SimCode, sendSimCode } from './model'
import { useRefusal } from './use-refusal'

type Action = SimCode['action']

const ACTIONS: Record<string, [Action, ...Action[]]> = {
  off: ['enable'],
  on: ['change', 'disable'],
  pin: ['unlock'],
  puk: ['unblock'],
}

export function PinForm({ modem: { id, simLock, triesLeft } }: { modem: ModemDetails }): ReactNode {
  const t = useMessages(messages)
  const dialling = useMessages(cellular)
  const device = useDevice()
  const offered = ACTIONS[`${simLock}`] ?? ['unlock']
  const [picked, pick] = useState(offered[0])
  const action = offered.includes(picked) ? picked : offered[0]
  const form = useForm({
    schema: { ...sendSimCode, blank: { code: '', newPin: '', action } },
    draftKey: false,
    // A refusal changes the count too.
    onSubmit: (input, _, call) =>
      device
        .run(sendSimCode, { ...input, modem: id, triesLeft }, call)
        .finally(() => device.read(modemDetails).catch(() => {})),
  })
  const names = {
    enable: t.pinOn(),
    disable: t.pinOff(),
    change: t.pinChange(),
    unlock: t.unlock(),
    unblock: t.unlock(),
  }
  const isPuk = action === 'unblock'
  const digits = {
    input: { inputMode: 'numeric' },
    explain: { digits: dialling.digits({ count: '4–8' }), puk: dialling.digits({ count: '8' }) },
  } as const

  return (
    <Form
      form={form}
      submitLabel={names[action]}
      failure={useRefusal()}
      // A count that is unknown may be 1.
      confirm={() => !(Number(triesLeft) > 1) && { action: names[action], text: isPuk ? t.lastPuk() : t.lastPin() }}
    >
      {offered[1] && (
        <ChoiceField
          label={t.action()}
          value={action}
          options={offered.map((one) => [one, names[one]])}
          onChange={pick}
        />
      )}
      <SecretField
        {...form.field('code')}
        {...digits}
        label={isPuk ? 'PUK' : 'PIN'}
        hint={action !== 'disable' && t.remembers()}
      />
      <SecretField {...form.field('newPin')} {...digits} label={t.newPin()} />
    </Form>
  )
}
