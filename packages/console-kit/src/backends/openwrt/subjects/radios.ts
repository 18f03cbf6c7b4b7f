import { HAS_SETUP } from '../../../host/brand-options'
import type { RadioStatus, WifiBroadcast } from '../../../model/interfaces'
import { normalizeMac } from '../../../model/parsers/mac'
import { best, readRoles } from '../roles'
import { listIn, type Rpc } from '../rpc'
import { reading, type Subject, unsupported } from '../subject'
import { textOf } from '../uci'
import { type Broadcast, broadcastsIn, mainNetworkOf } from './broadcasts'

interface RunningNetwork {
  ifname?: string
  config?: { mode?: string; ssid?: string }
  iwinfo?: { bssid?: string; channel?: number }
}

export interface RunningRadio {
  up?: boolean
  pending?: boolean
  /** It is false after `wifi down`. */
  autostart?: boolean
  interfaces?: RunningNetwork[]
}

export const readRadios = async (router: Rpc): Promise<Partial<Record<string, RunningRadio>>> =>
  (await router.readIfThere<Record<string, RunningRadio>>('luci-rpc', 'getWirelessDevices')) ?? {}

export const accessPointsOf = (radio?: RunningRadio): RunningNetwork[] =>
  listIn(radio?.interfaces).filter(({ config }) => config?.mode === 'ap')

/** The section of `wireless` that holds the hours of the pack `setup`. */
export const NIGHT_SECTION = 'console_night'

async function hasNight(router: Rpc): Promise<boolean> {
  const option = { config: 'wireless', section: NIGHT_SECTION, option: 'enabled' }
  return (await router.readIfThere<{ value: string }>('uci', 'get', option))?.value === '1'
}

/** netifd calls a radio up even if hostapd has refused it, so hostapd is asked too. */
export async function readTrouble(router: Rpc, radio?: RunningRadio): Promise<WifiBroadcast['trouble']> {
  if (HAS_SETUP && radio?.autostart === false && !radio.up && (await hasNight(router))) return 'asleep'
  if (!radio?.up) return radio?.pending ? 'starting' : 'failed'
  const [first] = accessPointsOf(radio)
  if (!first) return undefined
  const { status } = (await router.readIfThere<{ status: string }>(`hostapd.${first.ifname}`, 'get_status')) ?? {}
  // A vendor's own driver names its devices otherwise, and may run without hostapd.
  const isVendors = !status && first.iwinfo?.channel && !/^(phy|wlan|ap-)/.test(`${first.ifname}`)
  if (status === 'ENABLED' || isVendors) return undefined
  // While it listens for radar on 5 GHz, hostapd may not be on the bus yet, but the radio is tuned.
  const isStarting = status ? status !== 'DISABLED' : Number(first.iwinfo?.channel) >= 36
  return isStarting ? 'starting' : 'failed'
}

/** The names of the radios that are on the air, or that listen for radar or choose a channel first. */
export async function readWorkingRadios(router: Rpc): Promise<string[]> {
  const names = Object.entries(await readRadios(router)).map(async ([name, radio]) =>
    radio?.up && (await readTrouble(router, radio)) !== 'failed' ? name : [],
  )
  return (await Promise.all(names)).flat()
}

export const radioStatus = (gigahertz: number): Subject => {
  const isOnBand = (broadcast: Broadcast) => broadcast.gigahertz === gigahertz
  return reading<RadioStatus>(
    async (router) => {
      const [configs, roles, running] = await Promise.all([
        router.configs('wireless', 'firewall'),
        readRoles(router),
        readRadios(router),
      ])
      const describe = async ({ radio, ssid, gigahertz, enabled }: Broadcast): Promise<WifiBroadcast> => ({
        ssid,
        gigahertz,
        enabled,
        trouble: enabled ? await readTrouble(router, running[radio.name]) : undefined,
      })

      const [main] = mainNetworkOf(configs, roles, gigahertz) ?? []
      const hasPage = ({ gigahertz }: Broadcast) => gigahertz < 6 && mainNetworkOf(configs, roles, gigahertz)
      const rest = broadcastsIn(configs).filter((other) =>
        isOnBand(other) ? other.radio !== main?.radio || other.network !== main.network : !hasPage(other),
      )
      const shown =
        best([main ?? [], rest].flat().filter(isOnBand), ({ enabled }) => [enabled]) ?? unsupported('uci.wireless')
      // netifd has names of its own for anonymous sections.
      const live = accessPointsOf(running[shown.radio.name]).find(({ config }) => config?.ssid === shown.ssid)?.iwinfo
      const [state, ...otherBroadcasts] = await Promise.all([shown, ...rest].map(describe))
      return {
        ...state,
        otherBroadcasts,
        mac: normalizeMac(live?.bssid ?? ''),
        channel: live?.channel ?? (Number(textOf(shown.radio, 'channel')) || 0),
      }
    },
    async (router) => broadcastsIn(await router.configs('wireless')).some(isOnBand),
  )
}
