import type AxisChart from 'frappe-charts/src/js/charts/AxisChart.js'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { ChartProps } from '../../host/host'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatRate } from '../../model/format'
import { ChartLegend } from './chart-legend'
import { createFrappeChart } from './frappe-chart'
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
  const [chart, setChart] = useState<AxisChart>()
  const downstream = t.downstream()
  const upstream = t.upstream()

  useEffect(() => {
    const created = frame.current && createFrappeChart(frame.current, (rate) => formatRate(rate, locale))
    setChart(created ?? undefined)
    return () => created?.destroy()
  }, [locale])

  useEffect(() => {
    // The library cannot scale an axis for fewer than two points.
    if (samples.length < 2) return
    chart?.update({
      labels: samples.map(({ time }) => new Date(time).toLocaleTimeString(locale)),
      datasets: [
        { name: downstream, values: samples.map((sample) => sample.downBytesPerSecond) },
        { name: upstream, values: samples.map((sample) => sample.upBytesPerSecond) },
      ],
    })
  }, [chart, samples, locale, downstream, upstream])

  return (
    <div className={className}>
      <ChartLegend sample={samples.at(-1)} />
      <div ref={frame} className={styles.frame} role="img" aria-label={t.title()} />
    </div>
  )
}
