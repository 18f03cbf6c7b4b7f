import type { ReactNode } from 'react'
import type { DeviceError } from '../../device/device-error'
import { SwitchField } from '../../forms/fields/switch-field'
import { Form } from '../../forms/form'
import type { FormState } from '../../forms/use-form'
import { useMessages } from '../../i18n/use-messages'
import type { UpgradeOptions } from '../../model/upgrade'
import { messages } from './messages/en'

interface UpgradeFormProps<Value> {
  form: FormState<Value>
  /** Says that no answer came. */
  unreachable?: string
  children?: ReactNode
}

/** What the three kinds of upgrade share: the keep switch, the question and the failure. */
export function UpgradeForm<Value extends UpgradeOptions>({
  form,
  unreachable,
  children,
}: UpgradeFormProps<Value>): ReactNode {
  const t = useMessages(messages)
  const failure = ({ kind }: DeviceError) =>
    kind === 'rejected' ? t.failed() : kind === 'unreachable' ? unreachable : undefined
  return (
    <Form
      form={form}
      submitLabel={t.upgrade()}
      // Success is known only after the restart.
      success={false}
      failure={failure}
      confirm={({ keepSettings }) => ({
        action: t.upgrade(),
        text: `${t.keepWarning()} ${keepSettings ? '' : t.dropWarning()}`,
      })}
    >
      {children}
      <SwitchField {...(form as unknown as FormState<UpgradeOptions>).field('keepSettings')} label={t.keepSettings()} />
    </Form>
  )
}
