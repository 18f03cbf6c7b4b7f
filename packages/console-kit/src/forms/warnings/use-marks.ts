import { useEffect, useReducer } from 'react'
import { judgeAll, sourcesOf } from '../../device/warnings'
import { useDevice } from '../../hooks/use-device'
import type { Check, Warning } from '../../model/check'

/** What the checks find in the router's live state. */
export function useMarks(checks: readonly Check[]): Warning[] {
  const device = useDevice()
  const [, render] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const stops = sourcesOf(checks).map((source) => device.watch(source, render))
    return () => {
      for (const stop of stops) stop()
    }
  }, [device, checks])
  return judgeAll(checks, (source) => device.state(source).value)
}
