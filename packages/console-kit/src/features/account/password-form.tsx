import type { ReactNode } from 'react'
import { SecretField } from '../../forms/fields/secret-field'
import { Form } from '../../forms/form'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { changePassword } from '../../model/account'
import type { StyleProps } from '../../ui/class-names'
import { Note } from '../../ui/layout'
import { messages } from './messages/en'

/** What `PasswordForm` takes. */
export interface PasswordFormProps extends StyleProps {
  /** Adds a Cancel button. */
  onCancel?(): void
  onDone?(): void
}

/** Changes the administrator's password. */
export function PasswordForm(props: PasswordFormProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const form = useForm({
    schema: changePassword,
    draftKey: false,
    onSubmit: (input) => device.run(changePassword, input),
  })
  return (
    <Form {...props} form={form} submitLabel={t.changePassword()} success={t.passwordUpdated()}>
      <SecretField
        {...form.field('oldPassword')}
        label={t.oldPassword()}
        explain={{ wrongOldPassword: t.wrongOldPassword() }}
      />
      <SecretField
        {...form.field('newPassword')}
        label={t.newPassword()}
        explain={{ shortPassword: t.shortPassword() }}
      />
      <SecretField
        {...form.field('repeatedPassword')}
        label={t.repeatedPassword()}
        explain={{ passwordsDiffer: t.passwordsDiffer() }}
      />
      <Note>{t.othersStay()}</Note>
    </Form>
  )
}
