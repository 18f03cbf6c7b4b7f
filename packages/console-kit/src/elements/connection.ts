import { atom, type WritableAtom } from 'nanostores'
import type { Device } from '../device/device'
import type { KitElement } from './types'

/** What an `rc-device` passes to the elements inside it, which render in trees of their own. */
export interface Shared extends Pick<KitElement, 'readonly' | 'strings'> {
  device: Device
  /** The sign-in form or a restart covers them. */
  isHidden: boolean
}

/** It is empty until the router is signed in. */
export type Connection = WritableAtom<Shared | undefined>

const connections = new WeakMap<Element, Connection>()

export function connectionOf(deviceElement: Element): Connection {
  const connection = connections.get(deviceElement) ?? atom()
  connections.set(deviceElement, connection)
  return connection
}

/** That of the nearest `rc-device`, even beyond the shadow root of the page's own component. */
export function connectionAround(element: Element): Connection | undefined {
  const deviceElement = element.closest('rc-device')
  if (deviceElement) return connectionOf(deviceElement)
  const { host } = element.getRootNode() as Partial<ShadowRoot>
  return host && connectionAround(host)
}
