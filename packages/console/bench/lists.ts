import type { Part } from './bench'
import { kB, medians, ms, whole } from './figures'
import { LONG_LISTS, type LongList } from './long-lists'
import { footprint, timeToFrame, timeToOpen } from './probes'
import { openConsole, type Visit, visit } from './visit'

type Figure = 'open' | 'heapBytes' | 'nodes' | 'key' | 'sort' | 'sortedKey'

async function useList(current: Visit, { route, query, column }: LongList): Promise<Record<Figure, number>> {
  const { page } = current
  const filter = page.getByRole('main').getByRole('searchbox')

  /** Types the query and deletes it again, a key at a time. */
  async function slowestKey() {
    await filter.focus()
    const times = []
    for (const key of [...query, ...[...query].map(() => 'Backspace')])
      times.push(await timeToFrame(current, 'keydown', () => page.keyboard.press(key)))
    return Math.max(...times)
  }

  await openConsole(current)
  // A small screen as the baseline, so that Home's data and the lazy chunk are not counted.
  await timeToOpen(current, '/network/ttl', `document.querySelector('main form')`)
  const before = await footprint(current)
  const open = await timeToOpen(current, route, `document.querySelectorAll('main tbody tr').length >= 50`)
  const { heapBytes, nodes } = await footprint(current)
  const key = await slowestKey()
  const sort = await timeToFrame(current, 'click', () => page.locator('th').getByText(column, { exact: true }).click())
  return { open, heapBytes: heapBytes - before.heapBytes, nodes, key, sort, sortedKey: await slowestKey() }
}

/** Terminals, log lines and rules, at the usual length and at ten times that. */
export const lists: Part = async ({ browser, runs, build }) => {
  const { files } = await build()
  const table = [['List', 'Open', 'Heap', 'DOM nodes', 'Slowest key', 'Sort', 'Slowest key, sorted']]
  for (const list of LONG_LISTS) {
    for (const length of [list.usualLength, list.usualLength * 10]) {
      const operations = list.operations(length)
      const { open, heapBytes, nodes, key, sort, sortedKey } = await medians(runs, () =>
        visit(browser, files, { operations }, (current) => useList(current, list)),
      )
      const name = `${whole(length)} ${list.name}`
      table.push([name, ms(open), kB(heapBytes), whole(nodes), ms(key), ms(sort), ms(sortedKey)])
    }
  }
  return table
}
