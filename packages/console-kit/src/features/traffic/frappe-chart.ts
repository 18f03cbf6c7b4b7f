import AxisChart from 'frappe-charts/src/js/charts/AxisChart.js'

export const createFrappeChart = (parent: HTMLElement, format: (rate: number) => string): AxisChart =>
  new AxisChart(parent, {
    type: 'line',
    height: 200,
    animate: 0,
    showLegend: 0,
    data: { labels: ['', ''], datasets: [0, 1].map(() => ({ name: '', values: [0, 0] })) },
    axisOptions: {
      xIsSeries: 1,
      xAxisMode: 'tick',
      shortenYAxisNumbers: 1,
      numberFormatter: format,
      seriesLabelSpaceRatio: 0.5,
    },
    // regionFill is left off: it leaks nodes on every update.
    lineOptions: { hideDots: 1 },
    tooltipOptions: { formatTooltipY: format },
  })
