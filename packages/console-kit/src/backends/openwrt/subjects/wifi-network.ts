import type { WifiBand } from '../../../model/interfaces'
import type { Encryption, WifiCredentials } from '../../../model/wifi-security'
import { type Fields, readFields, refuseField, text, writeFields } from '../fields'
import { type Router, recent } from '../subject'
import { type Configs, isOn, itemsOf, ofType, type Section, setFlag, setOption, textOf } from '../uci'

const ENCRYPTIONS: Readonly<Record<string, string>> = {
  wpa2: 'psk2',
  'wpa-wpa2': 'psk-mixed',
  'wpa2-wpa3': 'sae-mixed',
  wpa3: 'sae',
  none: 'none',
}

const LEGACY_BANDS: Readonly<Record<string, string>> = { '11a': '5g', '11b': '2g', '11g': '2g' }

/** Radios are numbered as the hardware has them, so the band decides. */
export const radioOf = ({ wireless }: Configs, band: WifiBand): Section | undefined =>
  ofType(wireless, 'wifi-device').find(
    (radio) => (textOf(radio, 'band') || LEGACY_BANDS[textOf(radio, 'hwmode')]) === (band === '5g' ? '5g' : '2g'),
  )

export const accessPointsIn = ({ wireless }: Configs): Section[] =>
  ofType(wireless, 'wifi-iface').filter((network) => textOf(network, 'mode') === 'ap')

export const isGuest = (network: Section): boolean => /guest/i.test(textOf(network, 'network'))

/** A band's radio and its main network: the one on the LAN, or else the first that is not for guests. */
export function mainNetworkOf(configs: Configs, band: WifiBand): { radio: Section; network: Section } | undefined {
  const radio = radioOf(configs, band)
  const own = accessPointsIn(configs).filter((other) => textOf(other, 'device') === radio?.name && !isGuest(other))
  const network = own.find((other) => itemsOf(other, 'network').includes('lan')) ?? own[0]
  return radio && network && { radio, network }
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

const radioBehind = ({ wireless }: Configs, network: Section): Section | undefined =>
  ofType(wireless, 'wifi-device').find(({ name }) => name === textOf(network, 'device'))

export const readNetwork = (network: Section, configs: Configs): Partial<WifiCredentials> & { enabled: boolean } => ({
  enabled: !isOn(network, 'disabled') && !isOn(radioBehind(configs, network), 'disabled'),
  ...readFields(credentials, network),
})

/** Switches one network and no other, though a stock router has its radios off and their open networks on. */
function switchNetwork(network: Section, enabled: boolean, configs: Configs) {
  const radio = radioBehind(configs, network)
  if (enabled && radio && isOn(radio, 'disabled')) {
    for (const other of ofType(configs.wireless, 'wifi-iface'))
      if (other !== network && textOf(other, 'device') === radio.name) setFlag(other, 'disabled', true)
    setFlag(radio, 'disabled', false)
  }
  setFlag(network, 'disabled', !enabled)
}

export function writeNetwork(
  network: Section,
  changes: Partial<WifiCredentials & { enabled: boolean }>,
  configs: Configs,
): void {
  const { password = '' } = { ...readFields(credentials, network), ...changes }
  writeFields(credentials, network, changes)
  if (changes.enabled !== undefined) switchNetwork(network, changes.enabled, configs)
  // hostapd would not start, and take the radio's other networks with it.
  const needsKey = usesKey(network) && (changes.encryption || changes.enabled) && !network.options.wpa_psk_file
  if (needsKey && !password) refuseField('password', { code: 'shortWifiPassword' })
}

/** WPA3 only if hostapd was built with it. */
export async function readEncryptions(router: Router): Promise<string[]> {
  const features = await recent(router, 'features', Infinity, () =>
    router.readIfThere<{ hostapd: { sae?: boolean } }>('luci', 'getFeatures'),
  )
  return Object.keys(ENCRYPTIONS).filter((kind) => features?.hostapd?.sae || !kind.includes('wpa3'))
}
