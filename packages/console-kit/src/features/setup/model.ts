import { integer } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'
import { parseTime } from '../../model/schedule'
import { type GuestWifi, guestWifi } from '../guest-wifi/model'

/** The main network on 6 GHz. It has the fields of the guest network. */
export const wifi6: Settings<GuestWifi> = { ...guestWifi, id: 'wifi6' }

/** The guest network, with the moment at which the router switches it off. */
export interface TimedGuestWifi extends GuestWifi {
  /** 0 means never. */
  endEpochSeconds: number
}

/** The guest network and its end, in one save. */
export const timedGuestWifi: Settings<TimedGuestWifi> = {
  kind: 'settings',
  id: 'timedGuestWifi',
  secrets: guestWifi.secrets,
  disruption: guestWifi.disruption,
  rules: (draft, { choices }) => ({
    ...guestWifi.rules?.(draft, { choices }),
    endEpochSeconds: integer(0, Number.MAX_SAFE_INTEGER),
  }),
}

/** The hours in which the router has all WiFi off. */
export interface WifiNight {
  enabled: boolean
  /** Such as `23:00`, in the router's time zone. */
  startTime: string
  /** One before the start is on the next day. */
  endTime: string
}

/** WiFi off at night. */
export const wifiNight: Settings<WifiNight> = {
  kind: 'settings',
  id: 'wifiNight',
  rules: ({ enabled }) => ({
    startTime: enabled !== false && parseTime,
    endTime:
      enabled !== false &&
      ((input, { startTime }) => (parseTime(input) === startTime ? refuse('sameTime') : parseTime(input))),
  }),
}
