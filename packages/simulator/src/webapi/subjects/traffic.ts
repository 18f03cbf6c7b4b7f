import type { Router } from '../../router'

const PERIODS_SECONDS = [11, 29, 71]

/** A value that swings between 0 and 1. */
export const wave = (router: Router, periodSeconds: number): number =>
  0.5 + 0.5 * Math.sin((2 * Math.PI * router.uptimeSeconds) / periodSeconds)

/** A rate around `mean`, and its exact integral since boot, so that rates and counters agree. */
function flow(seconds: number, mean: number, phase: number): [rate: number, total: number] {
  let rate = 1
  let total = seconds
  for (const period of PERIODS_SECONDS) {
    const speed = (2 * Math.PI) / period
    rate += 0.3 * Math.sin(speed * seconds + phase)
    total += (0.3 * (Math.cos(phase) - Math.cos(speed * seconds + phase))) / speed
  }
  return [Math.round(mean * rate), Math.round(mean * total)]
}

/** The wire's four traffic fields, for mean rates in bytes per second. */
export function trafficOf(
  router: Router,
  received: number,
  sent: number,
): Record<'rx' | 'tx' | 'rxall' | 'txall', string> {
  const { trafficShare, trafficPhase } = router.unit
  const [rx, rxall] = flow(router.uptimeSeconds, received * trafficShare, trafficPhase)
  const [tx, txall] = flow(router.uptimeSeconds, sent * trafficShare, trafficPhase + 2)
  return { rx: `${rx}`, tx: `${tx}`, rxall: `${rxall}`, txall: `${txall}` }
}

export const DOWNSTREAM = 1_900_000
export const UPSTREAM = 380_000
