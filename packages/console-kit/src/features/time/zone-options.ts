import { formatTime } from '../../model/format'
import { zoneOffsetSeconds } from '../../model/time-zone'
import { SAME_ZONE, ZONE_PLACES } from './zone-places'

const HALF_YEAR_SECONDS = 182 * 86_400

function localName(timeZone: string, locale: string): string | undefined {
  try {
    return new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
      .formatToParts()
      .find(({ type, value }) => type === 'timeZoneName' && !/\d/.test(value))?.value
  } catch {
    // An older browser may not know the place.
    return undefined
  }
}

/** Each known POSIX zone with a label such as `(UTC+01:00) Lagos · West Africa Time`, from west to east. */
export const zoneOptions = (locale: string): [zone: string, label: string][] =>
  Object.entries(ZONE_PLACES)
    .flatMap(([region, places]) =>
      Object.entries(places).map(([place, zone]) => ({
        zone,
        names: [place.replaceAll('_', ' '), SAME_ZONE[place], localName(`${region}/${place}`, locale)]
          .filter(Boolean)
          .join(' · '),
        // Standard time is the smaller offset, in either hemisphere.
        offset: Math.min(...[0, HALF_YEAR_SECONDS].map((moment) => zoneOffsetSeconds(zone, moment) ?? 0)),
      })),
    )
    .sort((a, b) => a.offset - b.offset)
    .map(({ zone, names, offset }) => [
      zone,
      `(UTC${offset < 0 ? '-' : '+'}${formatTime(Math.abs(offset), 'HH:mm')}) ${names}`,
    ])
