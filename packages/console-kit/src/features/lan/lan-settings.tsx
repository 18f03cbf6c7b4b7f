import type { ReactNode } from 'react'
import { IpField } from '../../forms/fields/network-fields'
import { messages as labels } from '../../forms/labels/messages/en'
import { SettingsForm } from '../../forms/settings-form'
import { useSettings } from '../../forms/use-settings'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { StyleProps } from '../../ui/class-names'
import { messages as restartMessages } from '../restart/messages/en'
import { messages } from './messages/en'
import { lanNetwork } from './model'

/** The router's LAN address and mask. A change asks first, and names the new URL. */
export function LanSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const restart = useMessages(restartMessages)
  const { endpoint } = useHost()
  const form = useSettings(lanNetwork)
  const urlAt = (address: string) => endpoint?.urlAt?.(address, form.stored?.address) ?? `http://${address}/`
  return (
    <SettingsForm
      {...props}
      form={form}
      title={t.title()}
      description={t.description()}
      confirm={(next, stored) =>
        lanNetwork.disruption?.(next, stored) && {
          action: t.change(),
          text: (
            <>
              {t.warning()} {restart.nextAddress()} <strong>{urlAt(next.address)}</strong>
            </>
          ),
        }
      }
    >
      <IpField {...form.field('address')} label={label.ip()} explain={{ wanOverlap: t.wanOverlap() }} />
      <IpField {...form.field('netmask')} label={label.netmask()} />
    </SettingsForm>
  )
}
