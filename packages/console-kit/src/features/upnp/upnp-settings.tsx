import type { ReactNode } from 'react'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { PrivateUplinkWarning } from '../private-uplink/private-uplink-warning'
import { messages } from './messages/en'
import { upnpSwitch } from './model'
import { OpenPorts } from './open-ports'

/** The UPnP switch and, while it is on, the ports that terminals have opened. */
export function UpnpSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const state = useResource(upnpSwitch)
  return (
    <Stack {...props}>
      <Card title={t.title()} description={t.description()}>
        <PrivateUplinkWarning />
        <Loaded state={state}>
          {() => (
            <InstantSwitch
              settings={upnpSwitch}
              label={label.enable()}
              confirm={{ action: t.switchOn(), text: t.switchOnWarning() }}
            />
          )}
        </Loaded>
      </Card>
      {state.value?.enabled && <OpenPorts />}
    </Stack>
  )
}
