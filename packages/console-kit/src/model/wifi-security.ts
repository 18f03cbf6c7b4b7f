import { parsePassword } from './parsers/password'
import { byteLength } from './parsers/text'
import { refuse } from './problem'
import type { Choices, Parser } from './schema'

/** How a network is protected. A router may report a kind that is not listed here. */
export type Encryption = 'none' | 'wpa2' | 'wpa-wpa2' | 'wpa2-wpa3' | 'wpa3' | (string & {})

/** What it takes to join a network. */
export interface WifiCredentials {
  ssid: string
  encryption: Encryption
  password: string
}

export const MAX_SSID_BYTES = 32

/** The kinds of encryption that a router offers; WPA3 only if it says so. */
export const encryptionsOf = (choices?: Choices): readonly string[] =>
  (choices?.encryption as string[] | undefined) ?? ['wpa2', 'wpa-wpa2', 'none']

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

/** The text of a QR code that joins a network, or `undefined` if the router did not reveal what it takes. */
export function wifiQrPayload(network: Partial<WifiCredentials & { hidden: boolean }>): string | undefined {
  const { ssid, encryption, password, hidden } = network
  const escaped = (text = '') => text.replace(/[\\;,:"]/g, '\\$&')
  const open = encryption === 'none'
  if (!ssid || !(open || password)) return undefined
  const security = open ? 'nopass' : `${encryption === 'wpa3' ? 'SAE' : 'WPA'};P:${escaped(password)}`
  return `WIFI:S:${escaped(ssid)};T:${security};${hidden ? 'H:true;' : ''};`
}
