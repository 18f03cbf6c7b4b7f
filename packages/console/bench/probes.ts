import type { Visit } from './visit'

/**
 * Milliseconds from the `event` that `act` causes to the end of the first frame in which `shown` holds. Both ends are
 * read inside the page, so the test driver's own time does not count.
 *
 * @param shown A JavaScript expression. Without it, the next frame counts.
 */
export async function timeToFrame(
  { page }: Visit,
  event: string,
  act: () => Promise<unknown>,
  shown = 'true',
): Promise<number> {
  await page.evaluate(`void (window.stopwatch = new Promise((done, failed) => {
    setTimeout(() => failed(new Error('Never shown: ' + ${JSON.stringify(shown)})), 60000)
    addEventListener('${event}', ({ timeStamp }) => {
      const check = () => (${shown}) ? setTimeout(() => done(performance.now() - timeStamp)) : requestAnimationFrame(check)
      requestAnimationFrame(check)
    }, { once: true, capture: true })
  }))`)
  await act()
  return page.evaluate('window.stopwatch')
}

/** Milliseconds from a change of route to the frame in which `shown` holds. */
export const timeToOpen = (visit: Visit, route: string, shown?: string): Promise<number> =>
  timeToFrame(visit, 'hashchange', () => visit.page.evaluate(`location.hash = '${route}'`), shown)

export interface Footprint {
  heapBytes: number
  nodes: number
  listeners: number
}

/** What the page holds after garbage collection. Detached nodes count too. */
export async function footprint({ devtools }: Visit): Promise<Footprint> {
  // The first pass only unlinks the DOM from its wrappers.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  return { heapBytes: usedSize, nodes, listeners: jsEventListeners }
}

/** Runs the page's clock as fast as it can, and stops it while a request is under way. */
export async function fastForward({ devtools }: Visit, milliseconds: number): Promise<void> {
  const expired = new Promise((done) => devtools.once('Emulation.virtualTimeBudgetExpired', done))
  await devtools.send('Emulation.setVirtualTimePolicy', {
    policy: 'pauseIfNetworkFetchesPending',
    budget: milliseconds,
  })
  await expired
}
