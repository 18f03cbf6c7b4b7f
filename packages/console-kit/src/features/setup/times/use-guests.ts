import { type ResourceResult, useResource } from '../../../hooks/use-resource'
import { useLocale } from '../../../i18n/language'
import { useMessages } from '../../../i18n/use-messages'
import { guestWifi } from '../../guest-wifi/model'
import { messages } from '../messages/en'
import { type TimedGuestWifi, timedGuestWifi } from '../model'
import { useRights } from '../use-rights'

export const GUEST_ROUTE = '/wifi/visitor'

// The router switches the network off by itself.
const POLL_MS = 30_000

interface Guests extends ResourceResult<Partial<TimedGuestWifi>> {
  /** The router can end a pass. */
  isTimed: boolean
  /** Such as "On until Sat 18:00". */
  endText?: string
}

/** The guest network, if the user has its screen. */
export function useGuests(): Guests {
  const t = useMessages(messages)
  const locale = useLocale()
  const isShown = !!useRights().titleOf(GUEST_ROUTE)
  const timed = useResource(isShown && timedGuestWifi, POLL_MS)
  const plain = useResource(timed.error?.kind === 'unsupported' && guestWifi)
  const end = timed.value?.endEpochSeconds
  const moment = end && new Date(end * 1000).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
  return {
    ...(timed.error?.kind === 'unsupported' ? plain : timed),
    isTimed: !!timed.value,
    endText: moment ? `${t.until()} ${moment}` : undefined,
  }
}
