import { zoneOffsetSeconds } from '../../../model/time-zone'
import { ZONE_PLACES } from '../../time/zone-places'

const WEEK_SECONDS = 7 * 86_400

/** Older browsers have the property, and some have neither. */
interface RegionZones {
  getTimeZones?(): string[]
  timeZones?: string[]
}

const browserZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone

/** Whether a POSIX zone shows the browser's time in each week of the coming year. */
const agreesWithBrowser = (zone: string): boolean =>
  Array.from({ length: 53 }, (_, week) => Date.now() / 1000 + week * WEEK_SECONDS).every(
    (moment) => zoneOffsetSeconds(zone, moment) === 0 - 60 * new Date(moment * 1000).getTimezoneOffset(),
  )

/** The browser's zone in POSIX form: the stored one if that fits, or else the nearest by name that does. */
export function proposeZone(stored = ''): string | undefined {
  const [region = '', place = ''] = browserZone().split('/')
  const nearestFirst = [ZONE_PLACES[region], ...Object.values(ZONE_PLACES)].flatMap((places) =>
    Object.values({ ...places }),
  )
  return [stored, ZONE_PLACES[region]?.[place] ?? '', ...nearestFirst].find(agreesWithBrowser)
}

/** The country in which the browser's zone lies. Its language is no guide: en-US is set all over the world. */
export const proposeCountry = (countries: readonly unknown[] = []): string | undefined =>
  countries.map(String).find((region) => {
    const locale = (/^[A-Z]{2}$/.test(region) ? new Intl.Locale('und', { region }) : {}) as RegionZones
    return (locale.getTimeZones?.() ?? locale.timeZones)?.includes(browserZone())
  })
