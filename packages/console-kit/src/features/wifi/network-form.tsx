import { type ReactNode, useState } from 'react'
import { SwitchField } from '../../forms/fields/switch-field'
import { Form } from '../../forms/form'
import { messages as labels } from '../../forms/labels/messages/en'
import type { FormState } from '../../forms/use-form'
import { MAY_DETAIL_WIFI } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import { changesAccess, isOpen } from '../../model/wifi-security'
import { Facts } from '../../ui/facts'
import { Notice } from '../../ui/notice'
import type { GuestWifi } from '../guest-wifi/model'
import { JoinLayout } from './join-layout'
import { messages } from './messages/en'
import { NetworkFields } from './network-fields'

interface NetworkFormProps<Value> {
  form: FormState<Value>
  /** A further way in which saving this value can lock the user out. */
  warning?(value: Value, stored: Partial<Value>): string | false
  /** Fields that follow the password. */
  children?: ReactNode
}

/** The form of a network that the router offers. It asks before cutting anyone off, and then says how to rejoin. */
export function NetworkForm<Value extends GuestWifi>({ form, warning, children }: NetworkFormProps<Value>): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const common = form as Pick<FormState<GuestWifi>, 'field'>
  const [rejoin, setRejoin] = useState<Value | false>(false)
  const mayHaveChanged = form.progress || form.status === 'done' || form.error?.kind === 'interrupted'

  function confirm(next: Value, stored: Partial<Value>) {
    // Nobody is on a network that is off.
    const live = stored.enabled !== false
    const off = next.enabled === false
    const changed = changesAccess(next, stored)
    const text = [
      live && changed && (off ? t.offWarning() : t.rejoinWarning()),
      live && !off && warning?.(next, stored),
      // With a review, the checks say this.
      !form.review && isOpen(next) && !isOpen(stored) && t.openWarning(),
    ]
      .filter(Boolean)
      .join(' ')
    setRejoin(live && changed && !off && next)
    return !!text && { action: t.apply(), text }
  }

  return (
    <JoinLayout network={form.stored}>
      <Form form={form} confirm={confirm}>
        <SwitchField
          {...common.field('enabled')}
          label={label.enable()}
          explain={MAY_DETAIL_WIFI ? { noUplink: t.noUplink() } : undefined}
        />
        <NetworkFields form={common} />
        {children}
        {rejoin && mayHaveChanged && (
          <Notice tone="warning">
            {t.rejoin()}
            <Facts
              items={[
                [t.ssid(), rejoin.ssid],
                [label.password(), rejoin.encryption !== 'none' && rejoin.password],
              ]}
            />
          </Notice>
        )}
      </Form>
    </JoinLayout>
  )
}
