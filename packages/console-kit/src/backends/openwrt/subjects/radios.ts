import type { RadioStatus, WifiBand } from '../../../model/interfaces'
import { normalizeMac } from '../../../model/parsers/mac'
import { listIn, type Rpc } from '../rpc'
import { reading, type Subject, unsupported } from '../subject'
import { textOf } from '../uci'
import { mainNetworkOf, readNetwork } from './wifi-network'

interface RunningRadio {
  up?: boolean
  interfaces?: {
    ifname?: string
    config?: { mode?: string; ssid?: string }
    iwinfo?: { bssid?: string; channel?: number }
  }[]
}

export const readRadios = async (router: Rpc): Promise<Partial<Record<string, RunningRadio>>> =>
  (await router.readIfThere<Record<string, RunningRadio>>('luci-rpc', 'getWirelessDevices')) ?? {}

/** The names of the radios that work. */
export const readWorkingRadios = async (router: Rpc): Promise<string[]> =>
  Object.entries(await readRadios(router)).flatMap(([name, radio]) => (radio?.up ? name : []))

export const radioStatus = (band: WifiBand): Subject =>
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
