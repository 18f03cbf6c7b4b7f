import { settings } from '../../backends/openwrt/editable'
import type { Router, Subject, Subjects } from '../../backends/openwrt/subject'
import { mainNetworkOf, radiosIn, type Twins } from '../../backends/openwrt/subjects/broadcasts'
import { NIGHT_SECTION } from '../../backends/openwrt/subjects/radios'
import { readTwins, writeTwins } from '../../backends/openwrt/subjects/wifi-network'
import {
  ensureSection,
  flagOf,
  isOn,
  named,
  type Section,
  setOption,
  setOptions,
  textOf,
} from '../../backends/openwrt/uci'
import type { CallContext, SettingsDriver } from '../../device/backend'
import { DeviceError } from '../../device/device-error'
import type { GuestWifi } from '../guest-wifi/model'
import { guestMapping, guestNetworkIn } from '../guest-wifi/openwrt'
import type { TimedGuestWifi, WifiNight } from './model'

const SCRIPT = '/usr/libexec/console-wifi-times'
const GUEST_END = 'console_until'

const findScript = (router: Router) => router.read('file', 'stat', { path: SCRIPT })

/** Settings that only the script carries out. Cron is told first, as the save may cut the browser off. */
function keptByScript({ connect, isThere }: Subject): Subject {
  return {
    isThere: async (router) => (await router.readIfThere('file', 'stat', { path: SCRIPT })) && isThere?.(router),
    connect(routerOf) {
      const driver = connect(routerOf) as SettingsDriver<object>
      return {
        read: (context: CallContext) => findScript(routerOf(context)).then(() => driver.read(context)),
        async write(...[context, change]: Parameters<typeof driver.write>) {
          const { code } = await routerOf(context).run(SCRIPT, 'arm')
          if (code) throw new DeviceError('rejected', { operation: 'cron', code: `${code}` })
          return driver.write(context, change)
        },
      }
    },
  }
}

export const bindings: Subjects = {
  wifi6: settings<GuestWifi, Twins>({
    configs: ['wireless', 'firewall'],
    find: (configs, roles) => mainNetworkOf(configs, roles, 6),
    choices: () => ({ encryption: ['wpa3'] }),
    read: readTwins,
    write: writeTwins,
  }),

  timedGuestWifi: keptByScript(
    settings<TimedGuestWifi, Section, string[]>({
      ...guestMapping,
      read: (radio, configs, encryptions, roles) => ({
        ...guestMapping.read(radio, configs, encryptions, roles),
        endEpochSeconds: Number(textOf(guestNetworkIn(configs, roles)?.[0].network, GUEST_END)) || 0,
      }),
      write(radio, changes, configs, encryptions, roles) {
        guestMapping.write(radio, changes, configs, encryptions, roles)
        const { endEpochSeconds } = changes
        if (endEpochSeconds === undefined) return
        for (const { network } of guestNetworkIn(configs, roles) ?? [])
          setOption(network, GUEST_END, `${endEpochSeconds || ''}`)
      },
    }),
  ),

  wifiNight: keptByScript(
    settings<WifiNight, Section[]>({
      configs: ['wireless'],
      find: (configs) => radiosIn(configs).length > 0 && configs.wireless,
      read: readNight,
      write(wireless, changes) {
        const { enabled, startTime, endTime } = { ...readNight(wireless), ...changes }
        // netifd passes over a section of a type that it does not know.
        const night = ensureSection(wireless, NIGHT_SECTION, NIGHT_SECTION)
        setOptions(night, { enabled: flagOf(enabled), start: startTime, end: endTime })
      },
    }),
  ),
}

function readNight(wireless: Section[]): WifiNight {
  const night = named(wireless, NIGHT_SECTION)
  return {
    enabled: isOn(night, 'enabled'),
    startTime: textOf(night, 'start') || '23:00',
    endTime: textOf(night, 'end') || '06:00',
  }
}
