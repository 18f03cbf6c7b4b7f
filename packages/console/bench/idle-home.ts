import type { Bench, Part } from './bench'
import { kB, whole } from './figures'
import { fastForward, footprint } from './probes'
import { type Files, openConsole, type Visit, visit } from './visit'

const MINUTE_MS = 60_000
const IDLE_MINUTES = 10
const SAMPLED_HOURS = [1, 2, 4, 8]

/** Lets minutes pass, and gives the operations that the page sent in them. */
type Wait = (minutes: number) => Promise<string[]>

/** Leaves Home open. The simulator's clock follows the page's, which every request carries. */
function leaveOpen<Result>(
  { browser }: Bench,
  files: Files,
  work: (wait: Wait, visit: Visit) => Promise<Result>,
): Promise<Result> {
  let now = Date.now()
  return visit(browser, files, { clock: { now: () => now } }, async (current) => {
    const sent: string[] = []
    current.onRequest = (query) => {
      now = Math.max(now, Number(query.get('t')))
      sent.push(`${query.get('op')}`)
    }
    await openConsole(current)
    return work(async (minutes) => {
      sent.length = 0
      await fastForward(current, minutes * MINUTE_MS)
      // A console that has lost its sign-in would be flat and quiet too.
      if (!(await current.page.evaluate(`location.hash === '#/home'`))) throw new Error('The console left Home.')
      return [...sent]
    }, current)
  })
}

/** Requests per minute on an idle Home, and in a hidden tab. */
export const idle: Part = async (bench) => {
  const visible = ['On an idle Home', '70']
  const hidden = ['In a hidden tab', 'keep-alive only']
  const perMinute = (sent: string[]) => (sent.length / IDLE_MINUTES).toFixed(1)
  for (const brand of bench.brands) {
    await leaveOpen(bench, (await bench.build(brand)).files, async (wait, { page }) => {
      await wait(1)
      visible.push(perMinute(await wait(IDLE_MINUTES)))
      // A headless page is never hidden, so it is told that it is.
      await page.evaluate(`
        Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } })
        document.dispatchEvent(new Event('visibilitychange'))`)
      await wait(1)
      const sent = await wait(IDLE_MINUTES)
      hidden.push(`${perMinute(sent)}, ${[...new Set(sent)].map((name) => `\`${name}\``).join(', ')}`)
    })
  }
  return [['Requests per minute', 'Target', ...bench.brands], visible, hidden]
}

/** Heap, DOM nodes and listeners over eight hours of Home, with either chart. */
export const soak: Part = async (bench) => {
  const table = [['Chart', 'Hours', 'Requests', 'Heap', 'DOM nodes', 'Listeners']]
  for (const chart of ['light', 'frappe'] as const) {
    await leaveOpen(bench, (await bench.build(undefined, { chart })).files, async (wait, current) => {
      let requests = 0
      for (const [index, hours] of SAMPLED_HOURS.entries()) {
        requests += (await wait((hours - (SAMPLED_HOURS[index - 1] ?? 0)) * 60)).length
        const { heapBytes, nodes, listeners } = await footprint(current)
        table.push([chart, `${hours}`, whole(requests), kB(heapBytes), whole(nodes), whole(listeners)])
        // The table is minutes away.
        console.error(`… ${table.at(-1)?.join(', ')}`)
      }
    })
  }
  return table
}
