import type { Encryption } from '../../model/wifi-security'
import { type Codec, choice } from './codecs'

export const encryption = (names: string): Codec<Encryption> =>
  choice(names, { wpa2: 'psk2+ccmp|psk2', 'wpa-wpa2': 'psk-mixed', 'wpa2-wpa3': 'sae-mixed', wpa3: 'sae' })
