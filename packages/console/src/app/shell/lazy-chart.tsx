import { type ChartProps, LightChart } from '@router/console-kit'
import type { ReactNode } from 'react'
import { useLazyChunk } from './lazy-card'

/** frappe-charts comes with the lazy chunk, so that the login form need not wait for it. */
export function LazyChart(props: ChartProps): ReactNode {
  const Chart = useLazyChunk()?.Chart ?? LightChart
  return <Chart {...props} />
}
