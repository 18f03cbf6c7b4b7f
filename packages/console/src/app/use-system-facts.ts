import { type Fact, formatDuration, systemInfo, useLocale, useMessages, useNow, useResource } from '@router/console-kit'
import { formatTime, MAY_TELL_MODE_AND_AUTHORIZATION, zoneOffsetSeconds } from '@router/console-kit/unstable'
import { messages } from './messages/en'

type FactName = 'model' | 'address' | 'mac' | 'version' | 'workMode' | 'time' | 'uptime' | 'authorization'

const UNTOLD: Fact = ['', undefined]

/** What the router says about itself, with its clock and uptime ticking. */
export function useSystemFacts(): Record<FactName, Fact> {
  const t = useMessages(messages)
  const locale = useLocale()
  const { value: info, updatedAt = 0 } = useResource(systemInfo)
  const elapsedSeconds = Math.max(0, useNow() - updatedAt) / 1000
  const clockSeconds = (info?.clockEpochSeconds ?? updatedAt / 1000) + elapsedSeconds
  const offsetSeconds = zoneOffsetSeconds(info?.timeZone ?? '', clockSeconds)
  return {
    model: [t.model(), info?.model],
    address: [t.ip(), info?.address],
    mac: [t.mac(), info?.mac],
    version: [t.version(), info?.firmwareVersion],
    workMode: MAY_TELL_MODE_AND_AUTHORIZATION
      ? [t.workMode(), info?.workMode === 'router' ? t.routerMode() : info?.workMode]
      : UNTOLD,
    time: [
      t.time(),
      info && formatTime(clockSeconds + (offsetSeconds ?? 0)) + (offsetSeconds === undefined ? ' UTC' : ''),
    ],
    uptime: [
      t.uptime(),
      info?.uptimeSeconds !== undefined && formatDuration(info.uptimeSeconds + elapsedSeconds, locale),
    ],
    authorization: MAY_TELL_MODE_AND_AUTHORIZATION
      ? [t.authorization(), info?.authorized !== undefined && (info.authorized ? t.authorized() : t.unauthorized())]
      : UNTOLD,
  }
}
