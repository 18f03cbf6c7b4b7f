import { useEffect, useRef } from 'react'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { modemLinks, modemSignals, topology, wanAddressing, wanStatus } from '../../model/interfaces'

const UPLINK_POLL_MS = 5000

/** Asks often which uplink is in use. When that changes, the slower readings that explain it are read again. */
export function useFollowUplink(): void {
  const device = useDevice()
  const uplink = useResource(topology, UPLINK_POLL_MS).value?.uplink
  const before = useRef(uplink)
  useEffect(() => {
    if (before.current && before.current !== uplink)
      for (const reading of [wanStatus, modemSignals, modemLinks, wanAddressing])
        if (device.state(reading).value) device.read(reading).catch(() => {})
    before.current = uplink
  }, [uplink, device])
}
