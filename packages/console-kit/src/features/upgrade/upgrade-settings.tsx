import type { ReactNode } from 'react'
import { useDevice } from '../../hooks/use-device'
import { useLacks } from '../../hooks/use-lacks'
import { useResource } from '../../hooks/use-resource'
import { MAY_DOWNLOAD_FIRMWARE } from '../../host/abilities'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import { systemInfo } from '../../model/system'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Facts } from '../../ui/facts'
import { LocalUpgradeForm, useLocalUpgrade } from './local-upgrade'
import { messages } from './messages/en'
import { checkForUpgrade, localUpgrade, onlineUpgrade, remoteUpgrade } from './model'
import { UpgradePanel } from './upgrade-panel'

/** `UpgradePanel` for the router of the nearest `DeviceProvider`. `SignInGate` shows the restart that follows. */
export function UpgradeSettings(props: StyleProps): ReactNode {
  return MAY_DOWNLOAD_FIRMWARE ? <FromAnySource {...props} /> : <FromFile {...props} />
}

function FromFile(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const form = useLocalUpgrade((input, options) => device.run(localUpgrade, input, options))
  return (
    <Card {...props} title={t.title()} description={t.description()}>
      <Facts items={[[t.current(), useResource(systemInfo).value?.firmwareVersion]]} />
      <LocalUpgradeForm form={form} />
    </Card>
  )
}

function FromAnySource(props: StyleProps): ReactNode {
  const device = useDevice()
  const lacking = useLacks([remoteUpgrade.id, onlineUpgrade.id])
  const remote = !lacking.includes(remoteUpgrade.id)
  const online = useHost().features?.onlineUpgrade !== false && !lacking.includes(onlineUpgrade.id)
  return (
    <UpgradePanel
      {...props}
      currentVersion={useResource(systemInfo).value?.firmwareVersion}
      onLocalUpgrade={(input, options) => device.run(localUpgrade, input, options)}
      onRemoteUpgrade={remote ? (input, options) => device.run(remoteUpgrade, input, options) : undefined}
      onCheck={online ? (options) => device.run(checkForUpgrade, undefined, options) : undefined}
      onOnlineUpgrade={(input, options) => device.run(onlineUpgrade, input, options)}
    />
  )
}
