import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import type { HomeDevice } from './household'
import { messages } from './messages/en'
import { formatAgo, timeIn } from './words'

/** Whether a device has the internet, and if not, why or since when. */
export function DeviceState({ terminal }: { terminal: HomeDevice }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const { offlineSeconds, isOnline, seenSecondsAgo } = terminal
  if (offlineSeconds === Infinity) return <Badge tone="warning">{t.paused()}</Badge>
  if (offlineSeconds > 0) return <Badge tone="warning">{t.offlineUntil({ time: timeIn(offlineSeconds) })}</Badge>
  if (isOnline) return <Badge tone="good">{t.online()}</Badge>
  return <Badge>{seenSecondsAgo ? t.lastSeen({ ago: formatAgo(seenSecondsAgo, locale) }) : t.away()}</Badge>
}
