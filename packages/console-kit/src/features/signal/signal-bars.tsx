import type { ReactNode } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { signalLevel } from '../../model/signal'
import { classNames, type StyleProps } from '../../ui/class-names'
import { messages } from './messages/en'
import * as styles from './signal-bars.css'

/** What `SignalBars` takes. Give one of the two; with neither, the signal is unknown. */
export interface SignalBarsProps extends StyleProps {
  /** A positive value is read as percent, as some routers send it in the same field. */
  dbm?: number | null
  percent?: number | null
}

/**
 * Four bars with the number beside them.
 *
 * @example
 * <SignalBars dbm={-71} />
 */
export function SignalBars({ dbm, percent, className }: SignalBarsProps): ReactNode {
  const t = useMessages(messages)
  // No radio hears 0 dBm; routers send it when they have no reading.
  const signal = dbm || (percent ?? NaN)
  const known = Number.isFinite(signal)
  const level = known ? signalLevel(signal) : 0
  return (
    <span className={classNames(styles.root, className)}>
      <svg width={19} height={14} role="img" aria-hidden={!known} aria-label={known ? t.bars({ level }) : undefined}>
        {[0, 1, 2, 3].map((bar) => (
          <rect
            key={bar}
            className={styles.bar}
            data-state={bar < level ? 'on' : 'off'}
            x={bar * 5}
            y={10 - bar * 3.3}
            width={3.6}
            height={14}
          />
        ))}
      </svg>
      {known ? `${Math.round(signal)} ${signal < 0 ? 'dBm' : '%'}` : t.unknown()}
    </span>
  )
}
