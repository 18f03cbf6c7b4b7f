import type { ReactNode } from 'react'
import { EnabledBadge } from '../../forms/state-badges'
import { MAY_DETAIL_WIFI } from '../../host/abilities'
import { HAS_SETUP } from '../../host/brand-options'
import { ScreenLink } from '../../host/screen-link'
import { useMessages } from '../../i18n/use-messages'
import type { WifiBroadcast } from '../../model/interfaces'
import { Badge } from '../../ui/badge'
import { messages } from './messages/en'

function TroubleBadge({ value }: { value?: WifiBroadcast }): ReactNode {
  const t = useMessages(messages)
  if (!value?.trouble) return <EnabledBadge value={value} />
  if (HAS_SETUP && value.trouble === 'asleep')
    return (
      <>
        <Badge>{t.asleep()}</Badge>
        <ScreenLink to="/system/setup">{t.settings()}</ScreenLink>
      </>
    )
  return value.trouble === 'failed' ? (
    <Badge tone="danger">{t.notRunning()}</Badge>
  ) : (
    <Badge tone="warning">{t.starting()}</Badge>
  )
}

/** Whether a network is on the air. One that is switched on and does not run is not called on. */
export const AirBadge: typeof TroubleBadge = MAY_DETAIL_WIFI ? TroubleBadge : EnabledBadge
