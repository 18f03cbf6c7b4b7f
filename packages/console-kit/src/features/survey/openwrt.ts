import { LONG_TIMEOUT_MS, listIn } from '../../backends/openwrt/rpc'
import { command, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { radioOf } from '../../backends/openwrt/subjects/broadcasts'
import { normalizeMac } from '../../model/parsers/mac'
import type { Encryption } from '../../model/wifi-security'
import type { NearbyNetwork, WifiScanRequest } from './model'

interface ScanResult extends Omit<NearbyNetwork, 'encryption'> {
  encryption?: { enabled?: boolean; wep?: unknown; wpa?: number[]; authentication?: string[] }
}

function heardEncryption({ enabled, wep, wpa, authentication }: NonNullable<ScanResult['encryption']>): Encryption {
  const has = (method: string) => listIn(authentication).includes(method)
  if (!enabled) return 'none'
  if (has('sae')) return has('psk') ? 'wpa2-wpa3' : 'wpa3'
  if (has('psk')) {
    if (!listIn(wpa).includes(1)) return 'wpa2'
    return listIn(wpa).includes(2) ? 'wpa-wpa2' : 'WPA'
  }
  return wep ? 'WEP' : listIn(authentication).join().toUpperCase()
}

export const bindings: Subjects = {
  wifiScan: command<WifiScanRequest, NearbyNetwork[]>(
    async (router, { band }) => {
      const { name: device } =
        radioOf(await router.configs('wireless'), Number.parseFloat(band)) ?? unsupported('iwinfo.scan')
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
