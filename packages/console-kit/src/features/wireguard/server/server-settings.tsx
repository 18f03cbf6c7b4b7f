import type { ReactNode } from 'react'
import { HostField, PortField } from '../../../forms/fields/network-fields'
import { SwitchField } from '../../../forms/fields/switch-field'
import { messages as labels } from '../../../forms/labels/messages/en'
import { SettingsForm } from '../../../forms/settings-form'
import { useSettings } from '../../../forms/use-settings'
import { useResource } from '../../../hooks/use-resource'
import { useMessages } from '../../../i18n/use-messages'
import { Notice } from '../../../ui/notice'
import { useUplink } from '../../dashboard/uplink'
import { ddns } from '../../ddns/model'
import { PrivateUplinkWarning } from '../../private-uplink/private-uplink-warning'
import { messages as tunnelMessages } from '../../tunnel/messages/en'
import { messages } from '../messages/en'
import { wireguardDevices, wireguardServer } from '../model'
import { DeviceList } from './device-list'

/** The server's switch and, while it is on, its devices. */
export function ServerSettings(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const tunnel = useMessages(tunnelMessages)
  const form = useSettings(wireguardServer)
  const { draft, stored } = form
  const account = useResource(ddns).value
  const { address } = useUplink()
  const ddnsName = account?.enabled ? account.domain : undefined
  const ownHost = ddnsName || address
  const hasDevices = !!useResource(wireguardDevices).value?.length
  const moves = draft.host !== stored?.host || draft.port !== stored?.port
  return (
    <>
      <SettingsForm form={form} title={t.server()} description={t.serverDescription()}>
        <SwitchField {...form.field('enabled')} label={label.enable()} />
        {(draft.enabled || moves) && (
          <>
            <PrivateUplinkWarning />
            <HostField
              {...form.field('host')}
              label={tunnel.server()}
              placeholder={ownHost}
              hint={address && !ddnsName && !draft.host && t.mayChange()}
            />
            <PortField {...form.field('port')} label={tunnel.port()} explain={{ forwarded: t.forwarded() }} />
            {hasDevices && moves && <Notice tone="warning">{t.readd()}</Notice>}
          </>
        )}
      </SettingsForm>
      {stored?.enabled && <DeviceList host={stored.host || ownHost} port={Number(stored.port)} />}
    </>
  )
}
