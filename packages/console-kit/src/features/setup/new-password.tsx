import type { ReactNode } from 'react'
import { SecretField } from '../../forms/fields/secret-field'
import { type FormState, useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { changePassword, type PasswordChange } from '../../model/account'
import { messages as accountMessages } from '../account/messages/en'

/** Replaces the factory password, which nobody needs to type again. */
export function useNewPassword(): FormState<PasswordChange> {
  const device = useDevice()
  const oldPassword = useHost().setup?.factoryPassword ?? ''
  return useForm<PasswordChange, unknown, void>({
    schema: { ...changePassword, rules: (draft) => ({ ...changePassword.rules?.({ ...draft, oldPassword }, {}) }) },
    omitted: ['oldPassword'],
    draftKey: false,
    onSubmit: (input, _, call) => device.run(changePassword, { ...input, oldPassword }, call),
  })
}

export function NewPasswordFields({ form }: { form: FormState<PasswordChange> }): ReactNode {
  const account = useMessages(accountMessages)
  return (
    <>
      <SecretField
        {...form.field('newPassword')}
        label={account.newPassword()}
        explain={{ shortPassword: account.shortPassword() }}
      />
      <SecretField
        {...form.field('repeatedPassword')}
        label={account.repeatedPassword()}
        explain={{ passwordsDiffer: account.passwordsDiffer() }}
      />
    </>
  )
}
