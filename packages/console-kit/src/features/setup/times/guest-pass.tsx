import type { ReactNode } from 'react'
import { TextField } from '../../../forms/fields/text-field'
import { Form } from '../../../forms/form'
import { OptionalCard } from '../../../forms/optional-card'
import { useForm } from '../../../forms/use-form'
import { useDevice } from '../../../hooks/use-device'
import { useMessages } from '../../../i18n/use-messages'
import { refuse } from '../../../model/problem'
import type { Schema } from '../../../model/schema'
import type { StyleProps } from '../../../ui/class-names'
import { messages as guestMessages } from '../../guest-wifi/messages/en'
import { guestWifi } from '../../guest-wifi/model'
import { messages as wifiMessages } from '../../wifi/messages/en'
import { JoinCard } from '../join-card'
import { messages } from '../messages/en'
import { timedGuestWifi } from '../model'
import { useRights } from '../use-rights'
import { generateWifiPassword, strongEncryptionOf } from '../wifi-strength'
import { RouterClock } from './router-clock'
import { GUEST_ROUTE, useGuests } from './use-guests'

const passSchema: Schema<{ end: string }> = {
  id: guestWifi.id,
  blank: { end: '' },
  rules: () => ({ end: (input) => (!input || Date.parse(`${input}`) > Date.now() ? `${input}` : refuse('past')) }),
}

/** Switches the guest network on with a new password, and shows a card to print. */
export function GuestPass(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const wifi = useMessages(wifiMessages)
  const guest = useMessages(guestMessages)
  const device = useDevice()
  const guests = useGuests()
  const mayIssue = useRights().mayEdit(guestWifi, GUEST_ROUTE, 'enabled', 'password')
  const form = useForm({
    schema: passSchema,
    draftKey: false,
    async onSubmit({ end }, _, call) {
      const encryption = strongEncryptionOf({ ...guests.value }, 2.4)
      const pass = { enabled: true, password: generateWifiPassword(), ...(encryption && { encryption }) }
      await (guests.isTimed
        ? device.update(timedGuestWifi, { ...pass, endEpochSeconds: Date.parse(end) / 1000 || 0 }, call)
        : device.update(guestWifi, pass, call))
      return pass.password
    },
  })
  if (!mayIssue) return null

  // A date without its time reads as empty, which would mean no end.
  const end = form.field('end')
  const endInput = (input: HTMLInputElement) => end.onChange(input.validity.badInput ? '?' : input.value)
  return (
    <OptionalCard {...props} state={guests} title={guest.pass()} description={t.passText()}>
      {(network) => (
        <>
          {network.enabled && (
            <JoinCard network={{ ...network, password: network.password || form.result }}>{guests.endText}</JoinCard>
          )}
          <Form
            form={form}
            submitLabel={t.newPass()}
            success={false}
            failure={({ problems }) => (problems?.enabled?.code === 'noUplink' ? wifi.noUplink() : undefined)}
            confirm={() => network.enabled && { action: t.newPass(), text: wifi.rejoinWarning() }}
          >
            {guests.isTimed && (
              <>
                <TextField
                  {...end}
                  label={t.until()}
                  hint={t.untilHint()}
                  explain={{ past: t.past() }}
                  value={end.value === '?' ? '' : end.value}
                  input={{ type: 'datetime-local', onKeyUp: ({ currentTarget }) => endInput(currentTarget) }}
                />
                <RouterClock />
              </>
            )}
          </Form>
        </>
      )}
    </OptionalCard>
  )
}
