import { type Backend, type Credentials, createDevice, guestWifi } from '@router/console-kit/device'

export interface Result {
  name: string
  /** Why it failed, if it did. */
  failure?: string
}

/** Sets the guest password on every router. One that fails does not stop the others. */
export function rotateGuestPassword(
  routers: Record<string, Backend>,
  credentials: Credentials,
  password: string,
): Promise<Result[]> {
  return Promise.all(
    Object.entries(routers).map(async ([name, backend]) => {
      const device = createDevice({ backend })
      try {
        await device.signIn(credentials)
        await device.update(guestWifi, { password })
        return { name }
      } catch (error) {
        return { name, failure: (error as Error).message }
      } finally {
        await device.signOut()
      }
    }),
  )
}
