import type { SimulatorOptions } from '@router/simulator'
import { act, fireEvent, render, screen } from '@testing-library/react'
import type { ReactNode } from 'react'
import { DeviceProvider, type Host, KitProvider } from '../src/index'
import { advance, connect } from './connect'

/** Lets replies arrive and the fake clock move, with React watching. */
export const wait = (milliseconds = 0) => act(() => advance(milliseconds))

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
