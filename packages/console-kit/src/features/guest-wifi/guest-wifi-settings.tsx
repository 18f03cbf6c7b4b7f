import type { ReactNode } from 'react'
import { Loaded } from '../../forms/loaded'
import type { FormViewProps } from '../../forms/use-form'
import { useSettings } from '../../forms/use-settings'
import { HAS_SETUP } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { NetworkForm } from '../wifi/network-form'
import { messages } from './messages/en'
import { guestWifi } from './model'
import { PassLink } from './pass-link'

/** The guest network, with a QR code to join it. */
export function GuestWifiSettings({ className, ...options }: StyleProps & FormViewProps): ReactNode {
  const t = useMessages(messages)
  const form = useSettings(guestWifi, options)
  return (
    <Card
      title={t.title()}
      description={t.description()}
      className={className}
      {...(HAS_SETUP && { actions: <PassLink /> })}
    >
      <Loaded state={{ ...form.source }}>{() => <NetworkForm form={form} />}</Loaded>
    </Card>
  )
}
