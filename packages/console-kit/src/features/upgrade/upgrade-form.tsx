import type { ReactNode } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { Form } from '../../forms/form'
import type { FormState } from '../../forms/use-form'
import { withOffer } from '../../host/with-offer'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'
import type { UpgradeOptions } from './model'

interface UpgradeFormProps<Value> {
  form: FormState<Value>
  /** Says that no answer came. */
  unreachable?: string
  /** The words of a restore, in place of an upgrade's. */
  restore?: { action: string; warning: string; keepHint?: string }
  children?: ReactNode
}

/** What the three kinds of upgrade and a restore share: the keep switch, the question and the failure. */
export function UpgradeForm<Value extends UpgradeOptions>({
  form,
  unreachable,
  restore,
  children,
}: UpgradeFormProps<Value>): ReactNode {
  const t = useMessages(messages)
  const action = restore?.action ?? t.upgrade()
  const keep = (form as unknown as FormState<UpgradeOptions>).field('keepSettings')
  return (
    <Form
      form={form}
      submitLabel={action}
      // Success is known only after the restart.
      success={false}
      failure={({ kind }) =>
        kind === 'unreachable' ? unreachable : kind === 'rejected' && !restore ? t.failed() : undefined
      }
      confirm={({ keepSettings }) => ({
        action,
        text: withOffer(`${restore?.warning ?? (keepSettings ? '' : t.dropWarning())} ${t.keepWarning()}`),
      })}
    >
      {children}
      {/* The choice was taken with the confirmation, so it must not seem open during the upload. */}
      <SwitchField
        {...keep}
        label={t.keepSettings()}
        hint={restore?.keepHint}
        explain={{ cannotKeep: t.cannotKeep() }}
        disabled={keep.disabled || form.status === 'running'}
      />
    </Form>
  )
}
