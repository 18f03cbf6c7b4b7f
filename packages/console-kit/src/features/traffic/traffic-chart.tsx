import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { ChartProps } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { ChartLegend } from './chart-legend'
import { createFrappeChart, type FrappeChart } from './frappe-chart'
import { messages } from './messages/en'
import * as styles from './traffic-chart.css'

/**
 * Upstream and downstream rates, drawn by frappe-charts.
 *
 * @example
 * <Dashboard chart={TrafficChart} />
 */
export function TrafficChart({ samples, className }: ChartProps): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const frame = useRef<HTMLDivElement>(null)
  const [chart, setChart] = useState<FrappeChart>()
  const downstream = t.downstream()
  const upstream = t.upstream()

  useEffect(() => {
    const created = frame.current && createFrappeChart(frame.current, locale)
    setChart(created ?? undefined)
    return () => created?.destroy()
  }, [locale])

  useEffect(() => chart?.draw(samples, downstream, upstream), [chart, samples, downstream, upstream])

  return (
    <div className={className}>
      <ChartLegend sample={samples.at(-1)} />
      <div ref={frame} className={styles.frame} role="img" aria-label={t.title()} />
    </div>
  )
}
