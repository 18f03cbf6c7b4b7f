import { LONG_TIMEOUT_MS, listIn } from '../../backends/openwrt/rpc'
import {
  command,
  type Router,
  reading,
  type Subject,
  type Subjects,
  settings,
  unsupported,
} from '../../backends/openwrt/subject'
import { mainNetworkOf, radioOf, readNetwork } from '../../backends/openwrt/subjects/wifi-network'
import { ofType, type Section, setOption, textOf } from '../../backends/openwrt/uci'
import type { RadioStatus } from '../../model/interfaces'
import { normalizeMac } from '../../model/parsers/mac'
import type { Encryption } from '../../model/wifi-security'
import type { WifiBand } from '../wifi/model'
import type { WifiPower } from '../wifi-power/model'
import type { NearbyNetwork, WifiScanRequest } from './model'

interface RunningRadio {
  interfaces?: {
    ifname?: string
    config?: { mode?: string; ssid?: string }
    iwinfo?: { bssid?: string; channel?: number }
  }[]
}

interface ScanResult extends Omit<NearbyNetwork, 'encryption'> {
  encryption?: { enabled?: boolean; wep?: unknown; wpa?: number[]; authentication?: string[] }
}

/** How many dB each level lies below the most that a radio may send. */
const LEVELS: Readonly<Record<string, number>> = { high: 0, medium: 5, low: 10 }
const USUAL_MAX_DBM = 20

export const readRadios = async (router: Router): Promise<Partial<Record<string, RunningRadio>>> =>
  (await router.readIfThere<Record<string, RunningRadio>>('luci-rpc', 'getWirelessDevices')) ?? {}

const radioStatus = (band: WifiBand): Subject =>
  reading<RadioStatus>(
    async (router) => {
      const [configs, running] = await Promise.all([router.configs('wireless'), readRadios(router)])
      const { radio, network } = mainNetworkOf(configs, band) ?? unsupported('uci.wireless')
      const { enabled, ssid } = readNetwork(network, configs)
      // netifd has names of its own for anonymous sections.
      const live = listIn(running[radio.name]?.interfaces).find(
        ({ config }) => config?.mode === 'ap' && config.ssid === ssid,
      )?.iwinfo
      return {
        enabled,
        ssid,
        mac: normalizeMac(live?.bssid ?? ''),
        channel: live?.channel ?? (Number(textOf(radio, 'channel')) || 0),
      }
    },
    async (router) => mainNetworkOf(await router.configs('wireless'), band),
  )

async function readMaxDbm(router: Router, { name: device }: Section): Promise<number> {
  const powers = await router.readIfThere<{ results: { dbm: number }[] }>('iwinfo', 'txpowerlist', { device })
  return Math.max(0, ...listIn(powers?.results).map(({ dbm }) => dbm)) || USUAL_MAX_DBM
}

const dbmAt = (level: string, maxDbm = USUAL_MAX_DBM) => Math.max(1, maxDbm - (LEVELS[level] ?? 0))

function heardEncryption({ enabled, wep, wpa, authentication }: NonNullable<ScanResult['encryption']>): Encryption {
  const has = (method: string) => listIn(authentication).includes(method)
  if (!enabled) return 'none'
  if (has('sae')) return has('psk') ? 'wpa2-wpa3' : 'wpa3'
  if (has('psk')) return listIn(wpa).includes(1) ? (listIn(wpa).includes(2) ? 'wpa-wpa2' : 'WPA') : 'wpa2'
  return wep ? 'WEP' : listIn(authentication).join().toUpperCase()
}

export const radios: Subjects = {
  radio2: radioStatus('2.4g'),
  radio5: radioStatus('5g'),

  wifiPower: settings<WifiPower, Section[], number[]>({
    configs: ['wireless'],
    find: ({ wireless }) => [ofType(wireless, 'wifi-device')].find((all) => all.length),
    load: (router, all) => Promise.all(all.map((radio) => readMaxDbm(router, radio))),
    read(all, _, maxima) {
      const powers = all.map((radio, index) =>
        Math.min(Number(textOf(radio, 'txpower') || Infinity), dbmAt('high', maxima[index])),
      )
      const level = Object.keys(LEVELS).find((name) => powers.every((dbm, index) => dbm === dbmAt(name, maxima[index])))
      return { level: level ?? `${powers.join(' / ')} dBm` }
    },
    write(all, { level }, _, maxima) {
      if (!level) return
      for (const [index, radio] of all.entries())
        setOption(radio, 'txpower', level === 'high' ? '' : `${dbmAt(level, maxima[index])}`)
    },
  }),

  wifiScan: command<WifiScanRequest, NearbyNetwork[]>(
    async (router, { band }) => {
      const { name: device } = radioOf(await router.configs('wireless'), band) ?? unsupported('iwinfo.scan')
      // rpcd answers nothing else while it scans.
      const { results } = await router.ubus.hush(
        router.send<{ results: ScanResult[] }>(['iwinfo', 'scan', { device }], { timeoutMs: LONG_TIMEOUT_MS }),
      )
      return listIn(results).map(({ ssid, bssid = '', channel, signal, encryption }) => ({
        ssid: ssid || undefined,
        bssid: normalizeMac(bssid),
        channel,
        signal,
        encryption: encryption && heardEncryption(encryption),
      }))
    },
    async (router) => (await router.configs('wireless')).wireless.length,
  ),
}
