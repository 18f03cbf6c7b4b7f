import type { ReactNode } from 'react'
import { useDevice } from '../../hooks/use-device'
import { useLacks } from '../../hooks/use-lacks'
import { useResource } from '../../hooks/use-resource'
import { useHost } from '../../host/host'
import { systemInfo } from '../../model/system'
import type { StyleProps } from '../../ui/class-names'
import { checkForUpgrade, localUpgrade, onlineUpgrade, remoteUpgrade } from './model'
import { UpgradePanel } from './upgrade-panel'

/** `UpgradePanel` for the router of the nearest `DeviceProvider`. `SignInGate` shows the restart that follows. */
export function UpgradeSettings(props: StyleProps): ReactNode {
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
