declare module 'frappe-charts/src/js/charts/AxisChart.js' {
  export interface ChartData {
    labels: string[]
    datasets: { name: string; values: number[] }[]
  }

  export default class AxisChart {
    constructor(parent: HTMLElement, options: { data: ChartData } & Record<string, unknown>)
    update(data: ChartData): void
    destroy(): void
  }
}
