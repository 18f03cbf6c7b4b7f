import { settings } from '../../backends/openwrt/editable'
import { type Fields, flag, readFields, setServers, writeFields } from '../../backends/openwrt/fields'
import type { Router, Subjects } from '../../backends/openwrt/subject'
import { timeZoneIn } from '../../backends/openwrt/subjects/time-zone'
import { itemsOf, named, ofType, type Section, setOptions } from '../../backends/openwrt/uci'
import { ifSupported } from '../../device/device-error'
import type { NtpConfig } from './model'
import { ZONE_PLACES } from './zone-places'

const switches: Fields<NtpConfig> = { clientEnabled: flag('enabled', true), serverEnabled: flag('enable_server') }

/** OpenWrt prefers the zone's name where it has the zone files, so the name must change with it. */
const zoneNameOf = (zone: string): string | undefined =>
  Object.entries(ZONE_PLACES).flatMap(([region, places]) =>
    Object.keys(places).flatMap((place) => (places[place] === zone ? `${region}/${place}` : [])),
  )[0]

/** Before 25.12, LuCI spells a place with spaces, and shows a name that it does not know as UTC. */
async function readWordSeparator(router: Router): Promise<string> {
  const { release } = await router.read<{ release: { version?: string } }>('system', 'board')
  return Number.parseInt(`${release?.version}`, 10) < 25 ? ' ' : '_'
}

export const bindings: Subjects = {
  ntpConfig: settings<NtpConfig, Section, string>({
    configs: ['system'],
    find: ({ system }) => named(system, 'ntp'),
    load: readWordSeparator,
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
    write(ntp, changes, { system }, separator) {
      const { primaryServer, secondaryServer, timeZone } = changes
      writeFields(switches, ntp, changes)
      setServers(ntp, 'server', [primaryServer, secondaryServer], 'primaryServer')
      const [general] = ofType(system, 'system')
      if (general && timeZone)
        setOptions(general, { timezone: timeZone, zonename: zoneNameOf(timeZone)?.replaceAll('_', separator) })
    },
    // nftables turns the hours of a rule into UTC when it loads them, and OpenWrt does not reload it for a new zone.
    finish: (router, { timeZone }) => timeZone && ifSupported(router.run('/sbin/fw4', 'reload')),
  }),
}
