import AxisChart from 'frappe-charts/src/js/charts/AxisChart.js'
import { formatLineRate, MEGABIT_BYTES } from '../../model/format'
import type { TrafficSample } from '../../model/traffic'

export interface FrappeChart {
  draw(samples: readonly TrafficSample[], downstream: string, upstream: string): void
  destroy(): void
}

const BLANK = { labels: ['', ''], datasets: [0, 1].map(() => ({ name: '', values: [null, null] })) }

export function createFrappeChart(parent: HTMLElement, locale: string): FrappeChart {
  // The library picks round decimal steps, so it gets megabits instead of bytes.
  const format = (megabits: number) => formatLineRate(megabits * MEGABIT_BYTES, locale)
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
      const scaled = (name: string, rates: number[]) => ({ name, values: rates.map((rate) => rate / MEGABIT_BYTES) })
      // One point gives the time axis no length.
      const drawable = samples.length > 1
      // The library would parse the labels as dates, and ours are in the user's language.
      chart.getLabelTimes = () => (drawable ? samples.map(({ time }) => time) : null)
      chart.update(
        drawable
          ? {
              labels: samples.map(({ time }) => new Date(time).toLocaleTimeString(locale, { hourCycle: 'h23' })),
              datasets: [scaled(downstream, down), scaled(upstream, up)],
            }
          : BLANK,
      )
    },
    destroy: () => chart.destroy(),
  }
}
