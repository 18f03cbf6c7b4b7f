import type { Encryption, WifiCredentials } from '../../../model/wifi-security'
import { type Fields, readFields, refuseField, text, writeFields } from '../fields'
import { type Router, recent } from '../subject'
import { type Configs, type Section, setFlag, setOption, textOf } from '../uci'
import { type Broadcast, broadcastsIn, isEnabled, type Twins } from './broadcasts'

const ENCRYPTIONS: Readonly<Record<string, string>> = {
  wpa2: 'psk2',
  'wpa-wpa2': 'psk-mixed',
  'wpa2-wpa3': 'sae-mixed',
  wpa3: 'sae',
  none: 'none',
}

const usesKey = (network: Section) => /^(psk|sae)/.test(textOf(network, 'encryption'))

function encryptionOf(network: Section): Encryption {
  const stored = textOf(network, 'encryption') || 'none'
  const mode = stored.replace(/\+(ccmp|aes)$/, '').replace(/^psk-mixed\+.*/, 'psk-mixed')
  // OpenWrt's own "wpa2" and "wpa3" mean a RADIUS server.
  return (
    Object.keys(ENCRYPTIONS).find((key) => ENCRYPTIONS[key] === mode) ??
    (/^wpa/.test(stored) ? `802.1X ${stored}` : stored)
  )
}

const credentials: Fields<WifiCredentials> = {
  ssid: text('ssid'),
  encryption: {
    read: encryptionOf,
    write: (network, kind) => setOption(network, 'encryption', ENCRYPTIONS[kind] ?? kind),
  },
  // Under other kinds of encryption, `key` is a RADIUS secret or a WEP slot.
  password: {
    ...text('key'),
    read: (network) => (/^(wpa|wep)/.test(textOf(network, 'encryption')) ? '' : textOf(network, 'key')),
  },
}

type Access = Partial<WifiCredentials & { enabled: boolean }>

export const readCredentials = (network: Section): Partial<WifiCredentials> => readFields(credentials, network)

/** Switches a radio on for one network, though a stock router has its radios off and their open networks on. */
export function wakeRadio({ radio, network }: Pick<Broadcast, 'radio' | 'network'>, { wireless }: Configs): void {
  for (const other of wireless)
    if (other !== network && textOf(other, 'device') === radio.name) setFlag(other, 'disabled', true)
  setFlag(radio, 'disabled', false)
}

export function writeNetwork(network: Section, changes: Access): void {
  const { password } = { ...readCredentials(network), ...changes }
  writeFields(credentials, network, changes)
  if (changes.enabled !== undefined) setFlag(network, 'disabled', !changes.enabled)
  // hostapd would not start, and take the radio's other networks with it.
  const needsKey = usesKey(network) && (changes.encryption || changes.enabled) && !network.options.wpa_psk_file
  if (needsKey && !password) refuseField('password', { code: 'shortWifiPassword' })
}

export const readTwins = (twins: Twins): Access => ({
  enabled: twins.some(({ enabled }) => enabled),
  ...readCredentials(twins[0].network),
})

export function writeTwins(twins: Twins, changes: Access, configs: Configs): void {
  // One radio is enough, and the owner may have switched the others off on purpose.
  if (changes.enabled && !twins.some(({ radio }) => isEnabled(radio))) wakeRadio(twins[0], configs)
  for (const { network } of twins) {
    writeNetwork(network, changes)
    const isOnSixGigahertz = broadcastsIn(configs).some((other) => other.network === network && other.gigahertz === 6)
    if (isOnSixGigahertz && changes.encryption && changes.encryption !== 'wpa3')
      refuseField('encryption', { code: 'choice' })
  }
}

/** WPA3 only if hostapd was built with it. */
export async function readEncryptions(router: Router): Promise<string[]> {
  const features = await recent(router, 'features', Infinity, () =>
    router.readIfThere<{ hostapd: { sae?: boolean } }>('luci', 'getFeatures'),
  )
  return Object.keys(ENCRYPTIONS).filter((kind) => features?.hostapd?.sae || !kind.includes('wpa3'))
}
