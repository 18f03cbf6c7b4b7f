import type { OpenwrtSimulator, Simulator } from '@router/simulator'
import { cleanup, type RenderResult, render } from '@testing-library/react'
import type { ReactNode } from 'react'
import { onTestFinished } from 'vitest'
import { createDevice } from '../device/create-device'
import type { Device } from '../device/device'
import type { DeviceOptions } from '../device/options'
import { DeviceProvider } from '../hooks/use-device'
import { KitProvider, type KitProviderProps } from '../kit-provider'
import type { FeatureBindings } from '../stock/feature-bindings'
import { advance, fakeClock, settle, type TestClock } from './clock'
import { prepareDom } from './prepare-dom'
import { type OpenwrtTestOptions, simulatedRouter, type WebapiTestOptions } from './simulated-router'

/** What `renderConnected` takes on either back end. The props of `KitProvider` go to one around your content. */
export interface ConnectedOptions extends Omit<KitProviderProps, 'children'> {
  /** Adds to the stock features: a pack's, or your own. */
  features?: readonly FeatureBindings[]
  device?: Omit<DeviceOptions, 'backend'>
}

/** Testing Library's result, with the router and the clock. */
export interface ConnectedResult<Router = Simulator> extends RenderResult, TestClock {
  /** It is signed in. */
  device: Device
  simulator: Router
}

/**
 * Renders under a fake clock, over a signed-in simulator of its own, and waits for the first reads. It needs Vitest,
 * and cleans up when the test ends.
 *
 * @example
 * const { simulator, advance } = await renderConnected(<SignInGate><Dashboard /></SignInGate>)
 * simulator.expireTokens()
 * await advance(5000)
 */
export function renderConnected(
  content: ReactNode,
  options?: ConnectedOptions & WebapiTestOptions,
): Promise<ConnectedResult>
/** The same on OpenWrt. */
export function renderConnected(
  content: ReactNode,
  options: ConnectedOptions & OpenwrtTestOptions,
): Promise<ConnectedResult<OpenwrtSimulator>>
/** The same for a test that runs on both. */
export function renderConnected(
  content: ReactNode,
  options: ConnectedOptions & (WebapiTestOptions | OpenwrtTestOptions),
): Promise<ConnectedResult<Simulator | OpenwrtSimulator>>
export async function renderConnected(
  content: ReactNode,
  options: ConnectedOptions & (WebapiTestOptions | OpenwrtTestOptions) = {},
): Promise<ConnectedResult<Simulator | OpenwrtSimulator>> {
  prepareDom()
  fakeClock()
  const { simulator, backend, credentials } = simulatedRouter(options, options.features)
  const device = createDevice({ ...options.device, backend })
  await settle(device.signIn(credentials))
  simulator.requests.length = 0

  const wrapper = ({ children }: { children?: ReactNode }) => (
    <KitProvider {...options}>
      <DeviceProvider device={device}>{children}</DeviceProvider>
    </KitProvider>
  )
  // Testing Library cleans up by itself only where Vitest's globals are on.
  onTestFinished(cleanup)
  const view = render(content, { wrapper })
  await advance()
  return { ...view, device, simulator, advance, settle }
}
