import { useStore as useNanoStore } from '@nanostores/react'
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react'
import type { Device, Store } from '../device/device'

export const DeviceContext = createContext<Device | undefined>(undefined)

/**
 * Gives a router to the components below it, and pauses its polling while the page is hidden. With another
 * `device` they start afresh, so that what was typed or confirmed for one router never reaches the next.
 *
 * @example
 * <DeviceProvider device={shop}><SignInGate><Dashboard /></SignInGate></DeviceProvider>
 */
export function DeviceProvider({ device, children }: { device: Device; children?: ReactNode }): ReactNode {
  useEffect(() => {
    const report = () => device.setVisible(!document.hidden)
    report()
    document.addEventListener('visibilitychange', report)
    return () => document.removeEventListener('visibilitychange', report)
  }, [device])
  const [[shown, key], setShown] = useState<[Device, number]>([device, 0])
  if (shown !== device) setShown([device, key + 1])
  return (
    <DeviceContext.Provider key={key} value={shown}>
      {children}
    </DeviceContext.Provider>
  )
}

/**
 * The router of the nearest `DeviceProvider`.
 *
 * @example
 * const device = useDevice()
 * return <button onClick={() => device.signOut()}>Sign out</button>
 */
export function useDevice(): Device {
  const device = useContext(DeviceContext)
  if (!device) throw new Error('Wrap this component in <DeviceProvider device={createDevice(…)}>.')
  return device
}

/**
 * The live value of `device.session`, `device.connection` or `device.operation`. It is the hook of
 * `@nanostores/react`, so that you need not install that.
 *
 * @example
 * const signedIn = useStore(useDevice().session) === 'signed-in'
 */
export const useStore: <Value>(store: Store<Value>) => Value = useNanoStore
