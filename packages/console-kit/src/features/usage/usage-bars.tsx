import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { Advanced } from '../../ui/advanced'
import { Facts } from '../../ui/facts'
import { Note } from '../../ui/layout'
import type { FlowVolume } from '../flow/model'
import * as styles from './usage-bars.css'

// A counter that has overflowed into a negative number adds nothing.
const totalOf = ({ downstreamBytes = 0, upstreamBytes = 0 }: FlowVolume) =>
  Math.max(0, downstreamBytes) + Math.max(0, upstreamBytes)

/** Both directions as one bar per row, oldest first. The list below has the figures. */
export function UsageBars({ rows }: { rows: readonly FlowVolume[] }): ReactNode {
  const words = useMessages(labels)
  const locale = useLocale()
  const amount = (bytes = -1) => (bytes < 0 ? '–' : formatBytes(bytes, locale))
  const peak = Math.max(1, ...rows.map(totalOf))
  return (
    <>
      <div aria-hidden>
        <Note>{formatBytes(peak, locale)}</Note>
        <div className={styles.plot}>
          {rows.map((row) => (
            <div key={row.name} className={styles.column} title={`${row.name}: ${formatBytes(totalOf(row), locale)}`}>
              <div className={styles.bar} style={{ height: `${(100 * totalOf(row)) / peak}%` }} />
            </div>
          ))}
        </div>
        <Note className={styles.ends}>
          <span>{rows[0]?.name}</span>
          {rows.slice(1).at(-1)?.name}
        </Note>
      </div>
      <Advanced title={words.details()}>
        <Facts
          items={rows
            .map(
              (row) =>
                [`${row.name}`, `↓\u00a0${amount(row.downstreamBytes)} ↑\u00a0${amount(row.upstreamBytes)}`] as const,
            )
            .reverse()}
        />
      </Advanced>
    </>
  )
}
