import { useEffect, useRef, useState } from 'react'
import { wanStatus } from '../model/interfaces'
import { type TimedTraffic, type TrafficSample, trafficSample } from '../model/traffic'
import { useResource } from './use-resource'

const WINDOW_MS = 120_000

/**
 * The uplink's rates over the last two minutes, for a chart.
 *
 * @example
 * return <LightChart samples={useTraffic()} />
 */
export function useTraffic(): readonly TrafficSample[] {
  const { value, updatedAt } = useResource(wanStatus)
  const [samples, setSamples] = useState<TrafficSample[]>([])
  const before = useRef<TimedTraffic | undefined>(undefined)

  useEffect(() => {
    if (!value || !updatedAt || updatedAt === before.current?.time) return
    const now = { ...value, time: updatedAt }
    const sample = trafficSample(now, before.current)
    before.current = now
    if (sample)
      setSamples((earlier) => [
        ...earlier.filter(({ time }) => time >= updatedAt - WINDOW_MS && time < updatedAt),
        sample,
      ])
  }, [value, updatedAt])
  return samples
}
