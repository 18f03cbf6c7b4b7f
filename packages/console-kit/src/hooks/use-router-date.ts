import { formatTime } from '../model/format'
import { clockOf } from '../model/router-clock'
import { systemInfo } from '../model/system'
import { useResource } from './use-resource'

/** Gives today's date by the router's clock and zone, as far as it tells them, for the name of a download. */
export function useRouterDate(): () => string {
  const info = useResource(systemInfo)
  return () => {
    const { epochSeconds, offsetSeconds = 0 } = clockOf(info)
    return formatTime(epochSeconds + offsetSeconds, 'yyyy-MM-dd')
  }
}
