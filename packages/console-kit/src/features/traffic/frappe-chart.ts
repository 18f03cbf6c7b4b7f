import AxisChart from 'frappe-charts/src/js/charts/AxisChart.js'
import { formatRate } from '../../model/format'
import type { TrafficSample } from '../../model/traffic'

export interface FrappeChart {
  draw(samples: readonly TrafficSample[], downstream: string, upstream: string): void
  destroy(): void
}

const BLANK = { labels: ['', ''], datasets: [0, 1].map(() => ({ name: '', values: [null, null] })) }

export function createFrappeChart(parent: HTMLElement, locale: string): FrappeChart {
  // The library picks round decimal steps, so it gets kB or MB instead of bytes.
  let unitBytes = 1024
  const format = (value: number) => formatRate(value * unitBytes, locale)
  const chart = new AxisChart(parent, {
    type: 'line',
    height: 200,
    animate: 0,
    showLegend: 0,
    data: BLANK,
    // Room for half of the last label.
    measures: { paddings: { right: 20 } },
    axisOptions: {
      xAxisType: 'time',
      xAxisMode: 'tick',
      xOffset: 0,
      yAxisRange: { min: 0, max: 2 },
      numberFormatter: format,
    },
    // regionFill is left off: it leaks nodes on every update.
    lineOptions: { hideDots: 1, showGaps: 1 },
    tooltipOptions: { formatTooltipY: format },
  })

  return {
    draw(samples, downstream, upstream) {
      const down = samples.map((sample) => sample.downBytesPerSecond)
      const up = samples.map((sample) => sample.upBytesPerSecond)
      unitBytes = 1024 ** Math.floor(Math.log2(Math.max(1024, ...down, ...up)) / 10)
      const scaled = (name: string, rates: number[]) => ({ name, values: rates.map((rate) => rate / unitBytes) })
      // One point gives the time axis no length.
      const drawable = samples.length > 1
      // The library would parse the labels as dates, and ours are in the user's language.
      chart.getLabelTimes = () => (drawable ? samples.map(({ time }) => time) : null)
      chart.update(
        drawable
          ? {
              labels: samples.map(({ time }) => new Date(time).toLocaleTimeString(locale)),
              datasets: [scaled(downstream, down), scaled(upstream, up)],
            }
          : BLANK,
      )
    },
    destroy: () => chart.destroy(),
  }
}
