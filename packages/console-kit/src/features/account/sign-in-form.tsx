import type { ReactNode } from 'react'
import { SecretField } from '../../forms/fields/secret-field'
import { TextField } from '../../forms/fields/text-field'
import { Form } from '../../forms/form'
import { messages as labels } from '../../forms/labels/messages/en'
import { useForm } from '../../forms/use-form'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { credentialsSchema } from '../../model/credentials'
import type { StyleProps } from '../../ui/class-names'
import { Dialog } from '../../ui/dialog'
import { messages } from './messages/en'

/** What `SignInForm` takes. */
export interface SignInFormProps extends StyleProps {
  /** A dialog blocks the page while the router answers. */
  modal?: boolean
}

/** Signs in to the router of the nearest `DeviceProvider`. */
export function SignInForm({ modal, ...props }: SignInFormProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const device = useDevice()
  const form = useForm({ schema: credentialsSchema, draftKey: false, onSubmit: device.signIn })
  return (
    <Form
      {...props}
      // Read-only mode guards the router's settings, not its door.
      form={{ ...form, readOnly: false }}
      submitLabel={t.signIn()}
      pending={t.signingIn()}
      success={false}
      failure={({ kind, problems }) => (problems ? false : kind === 'unreachable' ? t.networkError() : undefined)}
    >
      <TextField
        {...form.field('username')}
        disabled={false}
        label={label.username()}
        explain={{ unknownUser: t.unknownUser() }}
        input={{ name: 'username', autoComplete: 'username' }}
      />
      <SecretField
        {...form.field('password')}
        disabled={false}
        label={label.password()}
        explain={{ wrongPassword: t.wrongPassword() }}
        input={{ name: 'password', autoComplete: 'current-password' }}
      />
      {modal && form.status === 'running' && <Dialog title={t.signingIn()} />}
    </Form>
  )
}
