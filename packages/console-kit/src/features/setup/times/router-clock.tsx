import type { ReactNode } from 'react'
import { useResource } from '../../../hooks/use-resource'
import { ScreenLink } from '../../../host/screen-link'
import { useMessages } from '../../../i18n/use-messages'
import { formatTime } from '../../../model/format'
import { systemInfo } from '../../../model/system'
import { zoneOffsetSeconds } from '../../../model/time-zone'
import { Notice } from '../../../ui/notice'
import { messages as timeMessages } from '../../time/messages/en'
import { messages } from '../messages/en'

const TOLERANCE_SECONDS = 300

/** Warns if the router's clock is not the browser's. With `inZone`, another time zone counts too. */
export function RouterClock({ inZone }: { inZone?: boolean }): ReactNode {
  const t = useMessages(messages)
  const time = useMessages(timeMessages)
  const { value: { clockEpochSeconds, timeZone = '' } = {}, updatedAt = 0 } = useResource(systemInfo)
  if (!clockEpochSeconds) return null
  const offset = zoneOffsetSeconds(timeZone, clockEpochSeconds) ?? 0
  const zoneGap = inZone ? offset + 60 * new Date().getTimezoneOffset() : 0
  return (
    Math.abs(clockEpochSeconds - updatedAt / 1000 + zoneGap) > TOLERANCE_SECONDS && (
      <Notice tone="warning" action={<ScreenLink to="/system/settings">{time.title()}</ScreenLink>}>
        {t.otherClock({ time: formatTime(clockEpochSeconds + offset, 'yyyy-MM-dd HH:mm') })}
      </Notice>
    )
  )
}
