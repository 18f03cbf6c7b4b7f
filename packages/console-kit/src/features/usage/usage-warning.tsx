import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useResource } from '../../hooks/use-resource'
import { ScreenLink } from '../../host/screen-link'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import { type UsagePeriod, usageCounts, usagePlan } from './model'

const NEARLY_USED = 0.8

/** For the router's dates, which have no zone and so parse as UTC. */
export const dayFormat = (locale: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' })

/** Nothing, while the allowance will last. */
export function PeriodNotice({ period, action }: { period: UsagePeriod; action?: ReactNode }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const { usedBytes, allowanceBytes = Infinity, forecastBytes = 0, isCutOff } = period
  const isUsedUp = usedBytes >= allowanceBytes
  const runsOut = !isUsedUp && forecastBytes > allowanceBytes
  const date = dayFormat(locale).format(Date.parse(period.nextStart))
  return (
    (runsOut || usedBytes >= NEARLY_USED * allowanceBytes) && (
      <Notice tone={isUsedUp ? 'danger' : 'warning'} action={action}>
        {t.usedOf({ used: formatBytes(usedBytes, locale), allowance: formatBytes(allowanceBytes, locale) })}{' '}
        {runsOut && t.runsOut({ date })}
        {isCutOff && t.isCutOff({ date })}
      </Notice>
    )
  )
}

/** One line for Home, once the data plan's allowance is nearly used or will not last. */
export function UsageWarning(): ReactNode {
  const label = useMessages(labels)
  const hasAllowance = !!useResource(usagePlan).value?.allowanceGigabytes
  const period = useResource(hasAllowance && usageCounts).value?.period
  return (
    period && <PeriodNotice period={period} action={<ScreenLink to="/network/usage">{label.details()}</ScreenLink>} />
  )
}
