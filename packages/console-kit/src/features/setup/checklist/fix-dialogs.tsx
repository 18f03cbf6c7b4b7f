import { type ReactNode, useState } from 'react'
import { Form } from '../../../forms/form'
import { useForm } from '../../../forms/use-form'
import { useDevice } from '../../../hooks/use-device'
import { useMessages } from '../../../i18n/use-messages'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { Inline } from '../../../ui/layout'
import { messages as uiMessages } from '../../../ui/messages/en'
import { Notice } from '../../../ui/notice'
import { messages as accountMessages } from '../../account/messages/en'
import { messages as wifiMessages } from '../../wifi/messages/en'
import type { Wifi } from '../../wifi/model'
import type { Band } from '../bands'
import { JoinCard } from '../join-card'
import { NewPasswordFields, useNewPassword } from '../new-password'
import { strongEncryptionOf, strongPasswordOf } from '../wifi-strength'

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const account = useMessages(accountMessages)
  const form = useNewPassword()
  return (
    <Dialog title={account.changePassword()} onClose={onClose}>
      <Form form={form} submitLabel={account.changePassword()} onCancel={onClose} onDone={onClose}>
        <NewPasswordFields form={form} />
      </Form>
    </Dialog>
  )
}

/** A band with what it holds. */
export type BandState = Band & { value: Partial<Wifi> }

/** Shows the new password before it is saved, as the save may cut this device off. The bands share a name. */
export function SecureDialog({ bands, onClose }: { bands: readonly BandState[]; onClose(): void }): ReactNode {
  const wifi = useMessages(wifiMessages)
  const ui = useMessages(uiMessages)
  const device = useDevice()
  const [password] = useState(() => strongPasswordOf(bands[0]?.value))
  const changesOf = ({ value, gigahertz }: BandState) => ({
    password,
    encryption: strongEncryptionOf(value, gigahertz),
  })
  const form = useForm({
    schema: { id: 'secureWifi', blank: {} },
    draftKey: false,
    async onSubmit(_value, _changes, call) {
      for (const band of bands) await device.update(band.settings, changesOf(band), call)
    },
  })
  const [first] = bands
  return (
    <Dialog title={wifi.apply()} onClose={onClose}>
      {first && <JoinCard network={{ ...first.value, ...changesOf(first) }} />}
      {form.status === 'done' ? (
        <>
          <Notice tone="good">{ui.succeeded()}</Notice>
          <Inline>
            <Button onClick={onClose}>{ui.close()}</Button>
          </Inline>
        </>
      ) : (
        <Form form={form} submitLabel={wifi.apply()} onCancel={onClose}>
          {wifi.rejoinWarning()}
        </Form>
      )}
    </Dialog>
  )
}
