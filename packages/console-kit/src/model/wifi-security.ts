import type { Finding, Situation } from './check'
import { parsePassword } from './parsers/password'
import { byteLength, oneOf } from './parsers/text'
import { refuse } from './problem'
import { type Choices, differingFields, type Parser, type Rules } from './schema'

/** How a network is protected. A router may report a kind that is not listed here. */
export type Encryption = 'none' | 'wpa2' | 'wpa-wpa2' | 'wpa2-wpa3' | 'wpa3' | (string & {})

/** What it takes to join a network. */
export interface WifiCredentials {
  ssid: string
  encryption: Encryption
  password: string
}

export const MAX_SSID_BYTES = 32

/** 1 to 32 UTF-8 bytes in any script, kept exactly as typed. */
export const parseSsid: Parser<string> = (input) => {
  const ssid = String(input ?? '') || refuse('required')
  return byteLength(ssid) > MAX_SSID_BYTES ? refuse('tooManyBytes', { max: MAX_SSID_BYTES }) : ssid
}

/** 8 to 63 printable ASCII characters, or 64 hex digits. */
export const parseWifiPassword: Parser<string> = (input) => {
  const password = parsePassword(input || refuse('shortWifiPassword'))
  if (/[^ -~]/.test(password)) refuse('ascii')
  if (password.length < 8) refuse('shortWifiPassword')
  return password.length < 64 || /^[\da-f]{64}$/i.test(password) ? password : refuse('longWifiPassword')
}

/** 64 digits are a raw key, and WPA3 needs a passphrase. */
export const parseWpa3Password: Parser<string> = (input) => {
  const password = parseWifiPassword(input)
  return password.length < 64 ? password : refuse('longWpa3Password')
}

/** The rules for a network that the router offers. WPA3 is among the choices only if the router says so. */
export const credentialRules = (draft: Partial<WifiCredentials>, choices?: Choices): Rules<WifiCredentials> => ({
  ssid: parseSsid,
  encryption: oneOf((choices?.encryption as string[] | undefined) ?? ['wpa2', 'wpa-wpa2', 'none']),
  password:
    draft.encryption !== 'none' && (`${draft.encryption}`.endsWith('wpa3') ? parseWpa3Password : parseWifiPassword),
})

/** Whether a change drops the terminals of a network: its switch, name, encryption or password. */
export const changesAccess = (next: object, stored: object): boolean =>
  /enabled|ssid|encryption|password/.test(differingFields(next, stored).join())

/** Whether a change starts or alters a MAC allow-list, which may leave the user's own terminal out. */
export const changesAllowList = (next: { macFilter?: string }, stored: object): boolean =>
  next.macFilter === 'allow' && /mac/.test(differingFields(next, stored).join())

/** Whether a network is on, and lets anyone in. */
export const isOpen = ({ enabled, encryption }: { enabled?: boolean; encryption?: string }): boolean =>
  enabled !== false && encryption === 'none'

/** Asks before a network is opened. */
export const checkOpen = (network: Partial<WifiCredentials>, { stored }: Situation): Finding | false | undefined =>
  stored && isOpen(network) && { code: 'openNetwork' }

/** The text of a QR code that joins a network, or `undefined` if the router did not reveal what it takes. */
export function wifiQrPayload(network: Partial<WifiCredentials & { hidden: boolean }>): string | undefined {
  const { ssid, encryption, password, hidden } = network
  const escaped = (text = '') => text.replace(/[\\;,:"]/g, '\\$&')
  const open = encryption === 'none'
  // A code that says WPA for any other kind of encryption would only fail on the phone.
  if (!ssid || !(open || (password && /^(wpa[23]|wpa-wpa2|wpa2-wpa3|psk.*)$/.test(encryption ?? 'wpa2'))))
    return undefined
  const security = open ? 'nopass' : `${encryption === 'wpa3' ? 'SAE' : 'WPA'};P:${escaped(password)}`
  return `WIFI:S:${escaped(ssid)};T:${security};${hidden ? 'H:true;' : ''};`
}
