import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatLineRate } from '../../model/format'
import type { TrafficSample } from '../../model/traffic'
import * as styles from './chart.css'
import { messages } from './messages/en'

/** Both rates of one sample, each beside a piece of its line. */
export function ChartLegend({ sample, children }: { sample?: TrafficSample; children?: ReactNode }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const entry = (line: string, label: string, rate?: number) => (
    <span>
      <svg width={22} height={8} aria-hidden="true">
        <path className={line} d="M0 4h18" />
      </svg>
      {label} <b className={styles.rate}>{rate === undefined ? '…' : formatLineRate(rate, locale)}</b>
    </span>
  )
  return (
    <div className={styles.legend}>
      {entry(styles.down, t.downstream(), sample?.downBytesPerSecond)}
      {entry(styles.up, t.upstream(), sample?.upBytesPerSecond)}
      {children}
    </div>
  )
}
