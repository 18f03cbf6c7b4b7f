import { useEffect, useReducer } from 'react'
import { isKnown, judgeAll, sourcesOf } from '../../device/warnings'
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
  // A route that is still loading may be what reaches a forward's target.
  const ready = checks.filter((check) => sourcesOf([check]).every((source) => isKnown(device, source)))
  return judgeAll(ready, (source) => device.state(source).value)
}
