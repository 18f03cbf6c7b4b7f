import { type ReactNode, useContext, useEffect, useLayoutEffect, useState } from 'react'
import { randomId } from '../backends/random-id'
import { createDevice } from '../device/create-device'
import type { Device } from '../device/device'
import { SignInGate } from '../features/account/sign-in-gate'
import { DeviceProvider, useDevice } from '../hooks/use-device'
import { HiddenContext } from '../ui/dialog'
import { connectionOf } from './connection'
import { defineElement, type ElementProps } from './define-element'
import { ElementProvider } from './element-provider'
import type { DeviceElement } from './types'
import { webapiBackend } from './webapi'

async function openBackend(backend = 'webapi', url?: string) {
  if (backend === 'webapi') return webapiBackend(url ?? '/cgi-bin')
  if (backend === 'openwrt') return (await import('./openwrt')).openwrtBackend(url ?? '/')
  throw new TypeError(`<rc-device> has no back end "${backend}". Choose webapi or openwrt.`)
}

/** A new device for each router and token that the element is given. */
function useOwnDevice(element: DeviceElement): Device | undefined {
  const { backend, url, token } = element
  const [device, setDevice] = useState<Device>()
  useEffect(() => {
    let isCurrent = true
    openBackend(backend, url).then((opened) => {
      if (!isCurrent) return
      const created = createDevice({ backend: opened, session: token ? { token, signInId: randomId() } : undefined })
      setDevice(created)
      Object.assign(element, { device: created }).dispatchEvent(new Event('ready'))
    }, reportError)
    return () => {
      isCurrent = false
      setDevice(undefined)
    }
  }, [element, backend, url, token])
  return device
}

/** Stands where `SignInGate` mounts and hides its children, and has the elements in the slot do likewise. */
function Outlet({ element }: ElementProps): ReactNode {
  const { readonly, strings } = element
  const device = useDevice()
  const isHidden = useContext(HiddenContext)
  const connection = connectionOf(element)
  useLayoutEffect(
    () => connection.set({ device, isHidden, readonly, strings }),
    [connection, device, isHidden, readonly, strings],
  )
  useLayoutEffect(() => () => connection.set(undefined), [connection])
  return <slot />
}

function Gate({ element }: ElementProps<DeviceElement>): ReactNode {
  const device = useOwnDevice(element)
  return (
    <ElementProvider element={element}>
      {device && (
        <DeviceProvider device={device}>
          <SignInGate>
            <Outlet element={element} />
          </SignInGate>
        </DeviceProvider>
      )}
    </ElementProvider>
  )
}

export const defineDeviceElement = (): void =>
  defineElement<DeviceElement>('rc-device', { backend: String, url: String, token: String }, Gate)
