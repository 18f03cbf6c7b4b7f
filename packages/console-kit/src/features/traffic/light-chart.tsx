import { type ReactNode, useState } from 'react'
import type { ChartProps } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatLineRate, MEGABIT_BYTES } from '../../model/format'
import type { TrafficSample } from '../../model/traffic'
import * as styles from './chart.css'
import { ChartLegend } from './chart-legend'
import { messages } from './messages/en'

const MIN_SPAN_MS = 15_000

/**
 * Upstream and downstream rates as a small SVG chart. Pointing at it shows earlier values.
 *
 * @example
 * <LightChart samples={useTraffic()} />
 */
export function LightChart({ samples, className }: ChartProps): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const [pointer, setPointer] = useState<number>()
  const last = samples.at(-1)
  const end = last?.time ?? 0
  const span = Math.max(MIN_SPAN_MS, end - (samples[0]?.time ?? 0))
  const peak = Math.max(...samples.flatMap((sample) => [sample.downBytesPerSecond, sample.upBytesPerSecond]))
  // A power of two halves into a round label.
  const top = MEGABIT_BYTES * 2 ** Math.ceil(Math.log2(Math.max(0.5, peak / MEGABIT_BYTES)))

  const x = ({ time }: TrafficSample) => 100 - ((end - time) / span) * 100
  const line = (key: keyof TrafficSample) =>
    samples.map((sample) => `${x(sample)},${100 - (sample[key] / top) * 100}`).join(' ')
  const distance = (sample: TrafficSample) => Math.abs(x(sample) - (pointer ?? 100))
  const [shown] = [...samples].sort((a, b) => distance(a) - distance(b))
  const down = line('downBytesPerSecond')

  return (
    <div className={className}>
      <ChartLegend sample={shown}>
        {shown &&
          shown !== last &&
          new Intl.RelativeTimeFormat(locale).format(Math.round((shown.time - end) / 1000), 'second')}
      </ChartLegend>
      <div className={styles.plot}>
        <div className={styles.gridLine}>{formatLineRate(top, locale)}</div>
        <div className={styles.gridLine}>{formatLineRate(top / 2, locale)}</div>
        <svg
          className={styles.lines}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t.title()}
          onPointerMove={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect()
            setPointer(((clientX - left) / width) * 100)
          }}
          onPointerLeave={() => setPointer(undefined)}
        >
          {samples[0] && <polygon className={styles.area} points={`${x(samples[0])},100 ${down} 100,100`} />}
          <polyline className={styles.down} points={down} />
          <polyline className={styles.up} points={line('upBytesPerSecond')} />
          {shown && pointer !== undefined && <path className={styles.cursor} d={`M${x(shown)} 0v100`} />}
        </svg>
      </div>
    </div>
  )
}
