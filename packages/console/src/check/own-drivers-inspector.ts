import {
  type Backend,
  type CallContext,
  DeviceError,
  type ReadingDriver,
  withDrivers,
} from '@router/console-kit/device'
import { apiPathsOf } from '../features/api-paths'
import type { Selection } from '../features/selection'
import type { Inspector, Shapes } from './inspector'
import { type AsInPage, asInPage } from './page-fetch'

const isReadable = (driver?: object): driver is ReadingDriver<unknown> => !!driver && 'read' in driver

/** No tab is in the image without its drivers, but Home is. */
const NO_DRIVER = { read: () => Promise.reject(new DeviceError('unsupported')) }

/** An API that does not know the router's token must not end the sign-in for the screens that follow. */
function keepSignIn(error: DeviceError): never {
  if (error.kind !== 'unauthorized') throw error
  throw new DeviceError("it refused the console's token", { code: error.code })
}

/** All that a check uses of a driver. */
function readerOf(id: string, driver: object | undefined, inPage: AsInPage): object | undefined {
  if (!isReadable(driver)) return driver
  return { read: (context: CallContext) => inPage(id, () => driver.read(context)).catch(keepSignIn) }
}

/** All that a check uses of a back end. */
function broughtBackend(backend: Backend, inPage: AsInPage): Backend {
  const { signIn, signOut } = backend
  return {
    signIn: signIn && ((...given) => inPage('signIn', () => signIn.apply(backend, given))),
    signOut: signOut && ((context) => inPage('signOut', () => signOut.call(backend, context))),
    driver: (resource) => readerOf(resource.id, backend.driver(resource) ?? NO_DRIVER, inPage),
  }
}

/** An inspector that reads through a brand's own drivers and back end, as its image does. */
export function inspectOwnDrivers(stock: Inspector, device: URL, shapes: Shapes, selection: Selection): Inspector {
  const { features } = selection
  const inPage = asInPage(device, apiPathsOf({ selection }), shapes)
  const brought = features.find((feature) => feature.brought)?.brought
  const drivers = features.flatMap(({ driverTable = {} }) => Object.entries(driverTable))
  const readers = Object.fromEntries(drivers.map(([id, driver]) => [id, readerOf(id, driver, inPage)]))
  const isOwn = (id: string) => !!brought || Object.hasOwn(readers, id)
  return {
    ...stock,
    url: brought ? device.origin : stock.url,
    backend: withDrivers(brought ? broughtBackend(brought.backend, inPage) : stock.backend, readers),
    labelOf: (resource) => (isOwn(resource.id) ? resource.id : stock.labelOf(resource)),
    // A driver is code, and has no table of the fields that it expects.
    missingIn: (resource, value) => (isOwn(resource.id) ? [] : stock.missingIn(resource, value)),
  }
}
