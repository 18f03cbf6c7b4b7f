import { useEffect, useState } from 'react'
import type { Device } from '../device/device'
import { MAY_TELL_LACKS } from '../host/abilities'
import { useDevice, useStore } from './use-device'

const RETRY_MS = 10_000
const NONE: readonly string[] = []

/**
 * Which of these resource ids the router is known to lack. It is empty until the router has said.
 *
 * @example
 * const hasGuestNetwork = !useLacks(['guestWifi']).length
 */
export function useLacks(ids: readonly string[]): readonly string[] {
  // biome-ignore lint/correctness/useHookAtTopLevel: the condition is a constant
  return MAY_TELL_LACKS ? useAskedLacks(ids) : NONE
}

function useAskedLacks(ids: readonly string[]): readonly string[] {
  const device = useDevice()
  const signedIn = useStore(device.session) === 'signed-in'
  const key = ids.join()
  const [known, setKnown] = useState<[device: Device, key: string, lacking: readonly string[]]>()

  useEffect(() => {
    let wanted = signedIn
    let timer: ReturnType<typeof setTimeout> | undefined
    function ask() {
      if (!wanted) return
      device.lacks(key.split(',')).then(
        (lacking) => wanted && setKnown(lacking.length ? [device, key, lacking] : undefined),
        () => {
          if (wanted) timer = setTimeout(ask, RETRY_MS)
        },
      )
    }
    ask()
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [device, key, signedIn])
  return known?.[0] === device && known[1] === key ? known[2] : NONE
}
