import type { SimulatorOptions } from '@router/simulator'
import { act, fireEvent, render, screen } from '@testing-library/react'
import type { ReactNode } from 'react'
import { DeviceProvider, type Host, KitProvider } from '../src/index'
import { connect, flush, STEP_MS, step } from './connect'

/** Preact renders only as an `act` ends, and what it mounts then starts reads of its own. */
async function renderReplies() {
  for (let round = 0; round < 2; round++) await act(flush)
}

/** Lets replies arrive and the fake clock move, rendering after each step as a browser would. */
export async function wait(milliseconds = 0) {
  await renderReplies()
  for (let left = milliseconds; left > 0; left -= STEP_MS) await act(() => step(Math.min(STEP_MS, left)))
}

/** Renders a connected component over a signed-in simulator, and waits for its first reads. */
export async function renderConnected(content: ReactNode, options: SimulatorOptions & { host?: Host } = {}) {
  const connection = await connect(options)
  const view = render(
    <KitProvider host={options.host}>
      <DeviceProvider device={connection.device}>{content}</DeviceProvider>
    </KitProvider>,
  )
  await wait()
  return { ...connection, ...view }
}

export const field = (label: string | RegExp) => screen.getByLabelText<HTMLInputElement>(label)

export function fill(label: string | RegExp, value: string) {
  const control = field(label)
  fireEvent[control.tagName === 'SELECT' ? 'change' : 'input'](control, { target: { value } })
}

/** Clicks a button, in the topmost dialog if there is one, and waits for what follows at once. */
export async function press(name: string | RegExp) {
  fireEvent.click(screen.getAllByRole('button', { name }).at(-1) as HTMLElement)
  await wait()
}

/** The hint or problem that a field shows. */
export const messageOf = (label: string | RegExp) =>
  document.getElementById(`${field(label).getAttribute('aria-describedby')}`)?.textContent
