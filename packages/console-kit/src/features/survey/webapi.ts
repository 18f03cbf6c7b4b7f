import { type Bindings, procedure, rowsOf } from '../../backends/webapi/binding'
import { codec, decodeFields, type Fields, mac, numeric, text } from '../../backends/webapi/codecs'
import { get } from '../../backends/webapi/operation'
import type { NearbyNetwork, WifiScanRequest } from './model'

const survey = get('site_survey', 'reported', { timeoutMs: 60_000 })

// Drivers word it freely: "WPA2PSK/AES", "psk2+ccmp", "mixed WPA/WPA2 PSK". The first match counts.
const ENCRYPTIONS = [
  [/(psk|wpa2).*(sae|wpa3)|sae-mixed/i, 'wpa2-wpa3'],
  [/sae|wpa3.?psk/i, 'wpa3'],
  [/psk-mixed|wpa.*wpa2.?psk/i, 'wpa-wpa2'],
  [/psk2|wpa2.?psk/i, 'wpa2'],
  [/^(none|open)(\/none)?$/i, 'none'],
] as const

const fields: Fields<NearbyNetwork> = {
  ssid: text('ssid'),
  bssid: mac('bssid'),
  channel: numeric('channel'),
  signal: numeric('signal'),
  encryption: codec('enc', (words) => ENCRYPTIONS.find(([pattern]) => pattern.test(words))?.[1] ?? words),
}

export const bindings: Bindings = {
  wifiScan: procedure<WifiScanRequest, NearbyNetwork[]>([survey], async (send, { band }) =>
    rowsOf(survey, fields, await send(survey, { wifimode: band === '5g' ? '5' : '2' })).map((row) =>
      decodeFields(fields, row, true),
    ),
  ),
}
