import type { ReactNode } from 'react'
import { DeviceError } from '../../device/device-error'
import { SecretField } from '../../forms/fields/secret-field'
import { Form } from '../../forms/form'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { HAS_FIRST_LOGIN } from '../../host/brand-options'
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
  /** Passwords that may not be chosen, such as the factory's. */
  refused?: readonly string[]
}

/** Changes the signed-in user's password. */
export function PasswordForm({ refused, ...props }: PasswordFormProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const form = useForm({
    schema: changePassword,
    draftKey: false,
    onSubmit(input) {
      if (HAS_FIRST_LOGIN && refused?.includes(input.newPassword))
        throw new DeviceError('invalid', { problems: { newPassword: { code: 'knownPassword' } } })
      return device.run(changePassword, input)
    },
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
        explain={{ shortPassword: t.shortPassword(), ...(HAS_FIRST_LOGIN && { knownPassword: t.knownPassword() }) }}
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
