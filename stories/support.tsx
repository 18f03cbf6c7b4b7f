import { createDevice, DeviceError, DeviceProvider, SignInGate, useStore } from '@router/console-kit'
import { webapi } from '@router/console-kit/webapi'
import { createSimulator, type SimulatorOptions } from '@router/simulator'
import { type ReactNode, useEffect, useState } from 'react'

/** A story in German, which has the longest words. */
export const inGerman = { globals: { language: 'de' } }

export const unreachable = new DeviceError('unreachable', { operation: 'example', code: '10' })

export const succeed = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 600))

export const fail = (): Promise<never> =>
  Promise.reject(new DeviceError('rejected', { operation: 'example', code: '-4' }))

/** A simulator of its own, signed in. Its faults begin after the sign-in. */
export function OnSimulator({ children, faults = {}, profile }: SimulatorOptions & { children: ReactNode }): ReactNode {
  const [{ device, simulator }] = useState(() => {
    const simulator = createSimulator({ profile })
    return { simulator, device: createDevice({ backend: webapi({ url: '/cgi-bin', fetch: simulator.fetch }) }) }
  })
  const [started, setStarted] = useState(false)
  const signedIn = useStore(device.session) === 'signed-in'
  if (signedIn && !started) {
    simulator.faults = faults
    setStarted(true)
  }
  useEffect(() => {
    device.signIn({ username: 'admin', password: 'admin' })
  }, [device])
  return <DeviceProvider device={device}>{started && <SignInGate>{children}</SignInGate>}</DeviceProvider>
}
