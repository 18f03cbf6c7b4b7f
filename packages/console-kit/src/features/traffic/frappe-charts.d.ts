declare module 'frappe-charts/src/js/charts/AxisChart.js' {
  export interface ChartData {
    labels: string[]
    datasets: { name: string; values: (number | null)[] }[]
  }

  export default class AxisChart {
    constructor(parent: HTMLElement, options: { data: ChartData } & Record<string, unknown>)
    getLabelTimes(): number[] | null
    update(data: ChartData): void
    destroy(): void
  }
}
