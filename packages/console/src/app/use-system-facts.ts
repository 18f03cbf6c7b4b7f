import { type Fact, formatDuration, systemInfo, useLocale, useMessages, useNow, useResource } from '@router/console-kit'
import { clockOf, formatTime, MAY_TELL_MODE_AND_AUTHORIZATION } from '@router/console-kit/unstable'
import type { FooterFact } from '../brand/footer-facts'
import { messages } from './messages/en'

const UNTOLD: Fact = ['', undefined]

/** What the router says about itself, with its clock and uptime ticking. */
export function useSystemFacts(): Record<FooterFact, Fact> {
  const t = useMessages(messages)
  const locale = useLocale()
  const reading = useResource(systemInfo)
  const { value: info, updatedAt = 0 } = reading
  const elapsedSeconds = Math.max(0, useNow() - updatedAt) / 1000
  const { epochSeconds, offsetSeconds } = clockOf(reading)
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
      info && formatTime(epochSeconds + (offsetSeconds ?? 0)) + (offsetSeconds === undefined ? ' UTC' : ''),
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
