import { useEffect, useReducer } from 'react'

/**
 * The time in milliseconds since the epoch, with a render every second. Derive clocks from it: counting ticks
 * drifts, and stops while a laptop sleeps.
 *
 * @example
 * const { value, updatedAt = 0 } = useResource(systemInfo)
 * const uptimeSeconds = (value?.uptimeSeconds ?? 0) + (useNow() - updatedAt) / 1000
 */
export function useNow(): number {
  const [, tick] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(tick, 1000)
    return () => clearInterval(timer)
  }, [])
  return Date.now()
}
