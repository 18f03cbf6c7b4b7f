import { settings } from '../../backends/openwrt/editable'
import { type Fields, flag, readFields, setServers, writeFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { timeZoneIn } from '../../backends/openwrt/subjects/time-zone'
import { itemsOf, named, ofType, setOptions } from '../../backends/openwrt/uci'
import type { NtpConfig } from './model'
import { ZONE_PLACES } from './zone-places'

const switches: Fields<NtpConfig> = { clientEnabled: flag('enabled', true), serverEnabled: flag('enable_server') }

/** OpenWrt prefers the zone's name where it has the zone files, so the name must change with it. */
const zoneNameOf = (zone: string): string | undefined =>
  Object.entries(ZONE_PLACES).flatMap(([region, places]) =>
    Object.keys(places).flatMap((place) => (places[place] === zone ? `${region}/${place}` : [])),
  )[0]

export const bindings: Subjects = {
  ntpConfig: settings<NtpConfig>({
    configs: ['system'],
    find: ({ system }) => named(system, 'ntp'),
    read(ntp, configs) {
      const [primaryServer = '', secondaryServer = ''] = itemsOf(ntp, 'server')
      const { clientEnabled, serverEnabled } = readFields(switches, ntp)
      return {
        clientEnabled,
        // One daemon does both, and `enabled` stops it.
        serverEnabled: clientEnabled ? serverEnabled : undefined,
        primaryServer,
        secondaryServer,
        timeZone: timeZoneIn(configs),
      }
    },
    write(ntp, changes, { system }) {
      const { primaryServer, secondaryServer, timeZone } = changes
      writeFields(switches, ntp, changes)
      setServers(ntp, 'server', [primaryServer, secondaryServer], 'primaryServer')
      const [general] = ofType(system, 'system')
      if (general && timeZone) setOptions(general, { timezone: timeZone, zonename: zoneNameOf(timeZone) })
    },
  }),
}
