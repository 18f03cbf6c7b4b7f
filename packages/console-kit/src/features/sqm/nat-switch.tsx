import type { ReactNode } from 'react'
import { InstantSwitch } from '../../forms/instant-switch'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import { natAcceleration } from '../qos/model'
import { messages } from './messages/en'
import { smartQueue } from './model'

/** Stands in for the switch of NAT acceleration while the queue is on, and links to that. */
export function UnlessQueueIsOn({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  if (!useResource(smartQueue).value?.enabled) return children
  const hint = (
    <>
      {t.excludesNat()} <ScreenLink to="/network/sqm">{t.title()}</ScreenLink>
    </>
  )
  return <InstantSwitch settings={natAcceleration} label={label.enable()} blocked hint={hint} />
}
