import { formatTime } from '../model/format'
import { systemInfo } from '../model/system'
import { zoneOffsetSeconds } from '../model/time-zone'
import { useResource } from './use-resource'

/** Gives today's date by the router's clock and zone, as far as it tells them, for the name of a download. */
export function useRouterDate(): () => string {
  const { value: info, updatedAt = 0 } = useResource(systemInfo)
  return () => {
    const elapsedSeconds = (Date.now() - updatedAt) / 1000
    const clockSeconds = (info?.clockEpochSeconds ?? updatedAt / 1000) + elapsedSeconds
    return formatTime(clockSeconds + (zoneOffsetSeconds(info?.timeZone ?? '', clockSeconds) ?? 0), 'yyyy-MM-dd')
  }
}
