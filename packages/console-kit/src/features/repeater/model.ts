import type { WifiBand } from '../../model/interfaces'
import { parseMac } from '../../model/parsers/mac'
import { optional } from '../../model/parsers/text'
import type { Settings } from '../../model/resource'
import { parseSsid, parseWifiPassword, type WifiCredentials } from '../../model/wifi-security'

/** The network that the router joins as a client. */
export interface WifiRepeater extends WifiCredentials {
  enabled: boolean
  band: WifiBand
  /** Picks one access point among several of the same name. Empty means any. */
  bssid: string
  /** 0 leaves it to the router to find. */
  channel: number | null
}

/** The repeater's uplink. Switching it off leaves the network. */
export const wifiRepeater: Settings<WifiRepeater> = {
  kind: 'settings',
  id: 'wifiRepeater',
  secrets: ['password'],
  rules: ({ enabled, encryption }) => ({
    ssid: enabled !== false && parseSsid,
    bssid: optional(parseMac),
    password: enabled !== false && encryption !== 'none' && parseWifiPassword,
  }),
  // The radio restarts to follow the other network's channel.
  disruption: () => ({ kind: 'rejoin' }),
}
