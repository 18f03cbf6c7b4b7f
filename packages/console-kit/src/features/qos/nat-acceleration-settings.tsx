import type { ReactNode } from 'react'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { useResource } from '../../hooks/use-resource'
import { MAY_LIMIT_SPEED } from '../../host/abilities'
import { HAS_SQM_PAGE } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { UnlessQueueIsOn } from '../sqm/nat-switch'
import { ExclusiveSwitch } from './exclusive-switch'
import { messages } from './messages/en'
import { natAcceleration } from './model'

/** The switch for NAT acceleration, which cannot go on beside QoS. */
export function NatAccelerationSettings(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  return (
    <Card {...props} title={t.nat()} description={t.natDescription()}>
      <Loaded state={useResource(natAcceleration)}>
        {() =>
          HAS_SQM_PAGE ? (
            <UnlessQueueIsOn>
              <ExclusiveSwitch settings={natAcceleration} otherRoute="/network/qos" otherTitle={t.title()} />
            </UnlessQueueIsOn>
          ) : MAY_LIMIT_SPEED ? (
            <ExclusiveSwitch settings={natAcceleration} otherRoute="/network/qos" otherTitle={t.title()} />
          ) : (
            <InstantSwitch settings={natAcceleration} label={label.enable()} />
          )
        }
      </Loaded>
    </Card>
  )
}
