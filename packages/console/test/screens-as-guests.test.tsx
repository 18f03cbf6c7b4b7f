import * as kit from '@router/console-kit'
import { fireEvent } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { renderConnected, wait } from '../../console-kit/test/render'
import { STOCK_TABS } from '../src/features/tabs'

/** Clicks every control of a screen, and whatever appears then. It gives the changes that were asked of the router. */
async function clickEverything({ component, props }: (typeof STOCK_TABS)[number], readOnly: boolean) {
  const Screen = { ...kit }[component.name]
  const { device, container } = await renderConnected(<Screen {...props} />, { host: { readOnly } })
  const spies = ['update', 'add', 'edit', 'remove', 'run'].map((method) => vi.spyOn(device, method))
  const clicked = new Set()
  for (let round = 0; round < 3; round++) {
    for (const control of container.querySelectorAll('button, [type=checkbox], [type=radio]')) {
      if (control.disabled || clicked.has(control) || control.textContent === 'Cancel') continue
      fireEvent.click(control)
      clicked.add(control)
    }
    await wait()
  }
  return spies.flatMap((spy) => spy.mock.calls).flatMap(([{ id, harmless }]) => (harmless ? [] : id))
}

test.each(STOCK_TABS)('$route changes nothing in read-only mode', async (screen) => {
  expect(await clickEverything(screen, true)).toEqual([])
})

test('the same clicks change a router otherwise, also through a question', async () => {
  const terminals = STOCK_TABS.find(({ route }) => route === '/network/terminal')
  expect(await clickEverything(terminals, false)).toContain('blockTerminal')
})

test.each(STOCK_TABS)('$route takes a class name', async ({ component, props }) => {
  const Screen = { ...kit }[component.name]
  const { container } = await renderConnected(<Screen {...props} className="mine" />)
  expect([...container.querySelectorAll('.mine')]).toEqual([container.firstElementChild.firstElementChild])
})
