import type { WifiBand } from '../../model/interfaces'
import { oneOf } from '../../model/parsers/text'
import type { Command } from '../../model/resource'
import type { Encryption } from '../../model/wifi-security'

/** A network that the router hears. */
export interface NearbyNetwork {
  /** It is missing for a hidden network. */
  ssid?: string
  bssid?: string
  channel?: number
  encryption?: Encryption
  /** Negative in dBm, positive in percent. */
  signal?: number
}

/** Which radio listens. */
export interface WifiScanRequest {
  band: WifiBand
}

/** Lists the networks around the router. It can take many seconds. */
export const wifiScan: Command<WifiScanRequest, NearbyNetwork[]> = {
  kind: 'command',
  id: 'wifiScan',
  harmless: true,
  blank: { band: '2.4g' },
  rules: () => ({ band: oneOf<WifiBand>(['2.4g', '5g']) }),
}
