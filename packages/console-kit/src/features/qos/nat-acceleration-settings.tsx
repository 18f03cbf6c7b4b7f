import type { ReactNode } from 'react'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { ExclusiveSwitch } from './exclusive-switch'
import { messages } from './messages/en'
import { natAcceleration } from './model'

/** The switch for NAT acceleration, which cannot go on beside QoS. */
export function NatAccelerationSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  return (
    <Card {...props} title={t.nat()} description={t.natDescription()}>
      <Loaded state={useResource(natAcceleration)}>
        {() => <ExclusiveSwitch settings={natAcceleration} otherRoute="/network/qos" otherTitle={t.title()} />}
      </Loaded>
    </Card>
  )
}
