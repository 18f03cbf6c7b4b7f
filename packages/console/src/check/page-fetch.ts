import { DeviceError } from '@router/console-kit/device'
import { isBelowAny } from '../features/api-paths'
import type { Shapes } from './inspector'
import { shapeOf } from './reply-shape'

/** Runs a call of a brand's own driver or back end. */
export type AsInPage = <Result>(label: string, call: () => Promise<Result>) => Promise<Result>

/**
 * A brand's drivers are written for a page on the router: they call the global `fetch` with a path. So for the length
 * of one call, and a check makes one at a time, that `fetch` starts paths at the device and admits only `paths`.
 */
export function asInPage(device: URL, paths: readonly string[], shapes: Shapes): AsInPage {
  return async (label, call) => {
    const send = globalThis.fetch
    let stray: string | undefined
    let replies = 0

    globalThis.fetch = async (input, init) => {
      const url = new URL(input instanceof Request ? input.url : input, device)
      if (!isBelowAny(paths, url, device.origin)) {
        stray = url.origin === device.origin ? url.pathname : url.origin + url.pathname
        throw new TypeError('The request is not in paths.')
      }
      // As for the stock script, a redirect is reported and not followed.
      const response = await send(input instanceof Request ? input : url, { ...init, redirect: 'manual' })
      const reply = await response
        .clone()
        .json()
        .then(shapeOf, () => 'not JSON')
      // A path may hold a value, so the shape goes by the resource's name.
      shapes[replies++ ? `${label} ${replies}` : label] = reply
      return response
    }

    try {
      return await call()
    } catch (error) {
      throw stray ? new DeviceError(`it calls ${stray}, which is not in paths`) : error
    } finally {
      globalThis.fetch = send
    }
  }
}
