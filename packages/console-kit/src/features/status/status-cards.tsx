import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatPercent } from '../../model/format'
import type { SystemStatus } from '../../model/system'
import { card } from '../../ui/card.css'
import { classNames, type StyleProps } from '../../ui/class-names'
import { muted } from '../../ui/layout.css'
import { Meter } from '../../ui/meter'
import { messages } from './messages/en'
import * as styles from './status-cards.css'

/** What `StatusCards` takes. */
export interface StatusCardsProps extends StyleProps {
  /** Leave it out while it loads; the cards keep their size. */
  status?: SystemStatus
}

/**
 * CPU, memory, load and the number of terminals.
 *
 * @example
 * <StatusCards status={{ cpuPercent: 12, memoryPercent: 41, loadAverage: [0.2, 0.3, 0.1], terminalCount: 7 }} />
 */
export function StatusCards({ status, className }: StatusCardsProps): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const [load, ...longerLoads] =
    status?.loadAverage?.map((value) => value.toLocaleString(locale, { minimumFractionDigits: 2 })) ?? []

  const tile = (label: string, figure: ReactNode, detail?: ReactNode) => (
    <div className={classNames(card, styles.tile)}>
      <dt className={muted}>{label}</dt>
      <dd className={styles.detail}>
        <span className={styles.figure}>{figure ?? (status ? t.unknown() : '…')}</span>
        {detail}
      </dd>
    </div>
  )
  const gauge = (label: string, percent?: number) =>
    percent === undefined
      ? tile(label, undefined)
      : tile(label, formatPercent(percent, locale), <Meter label={label} percent={percent} />)

  return (
    <dl className={classNames(styles.grid, className)} aria-busy={!status}>
      {gauge(t.cpu(), status?.cpuPercent)}
      {gauge(t.memory(), status?.memoryPercent)}
      {tile(
        t.load(),
        load,
        <small className={muted} title={t.loadPeriods()}>
          {longerLoads.join(' · ') || '\u00a0'}
        </small>,
      )}
      {tile(t.terminals(), status?.terminalCount)}
    </dl>
  )
}
