import { type DeviceError, useStore } from '@router/console-kit'
import { useEffect, useState } from 'react'
import { POLL_MS, type Site } from './sites'

/** Keeps a site signed in, and gives the reason while it cannot. Polling starts at sign-in, so the delay staggers it. */
export function useSignIn({ device, delayMs }: Site): DeviceError | undefined {
  const signedIn = useStore(device.session) === 'signed-in'
  const [error, setError] = useState<DeviceError>()

  useEffect(() => {
    // Trying a refused password again would only lock the account.
    if (signedIn || (error && error.kind !== 'unreachable' && error.kind !== 'malformed')) return
    const signIn = () =>
      device.signIn({ username: 'admin', password: 'admin' }).then(() => setError(undefined), setError)
    const timer = setTimeout(signIn, error ? POLL_MS : delayMs)
    return () => clearTimeout(timer)
  }, [device, delayMs, signedIn, error])

  return signedIn ? undefined : error
}
