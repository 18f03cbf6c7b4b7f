import type { WifiCredentials } from '../../model/wifi-security'

// Without those that are easily taken for one another, such as l and 1.
const KEY_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789'

/** A random WiFi password of about 79 bits that can be read out and typed on a phone: `k7mp-w2xr-9dqe-h4tc`. */
export const generateWifiPassword = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(16)), (random) => KEY_LETTERS[random % KEY_LETTERS.length])
    .join('')
    .replace(/.{4}(?!$)/g, '$&-')

/** A network with a RADIUS server has no password to share, and its `key` is that server's secret. */
export const takesPassword = ({ encryption }: Partial<WifiCredentials> = {}): boolean =>
  !encryption?.startsWith('802.1X')

/** Open, WEP, or the first WPA, also as a fallback. */
const isWeakEncryption = (encryption = ''): boolean => /^(none|owe|wep|wpa-wpa2|psk(?!2))/.test(encryption)

/** An empty password is one that the router does not reveal. */
const isWeakPassword = (password = ''): boolean =>
  !!password && (password.length < 10 || new Set(password).size < 5 || /^\d+$|passwor|qwert|12345678/i.test(password))

/** Whether a network is on, and open or easily broken into. */
export const isWeakWifi = ({
  enabled,
  encryption,
  password,
}: Partial<WifiCredentials & { enabled: boolean }>): boolean =>
  enabled !== false && (isWeakEncryption(encryption) || isWeakPassword(password))

/** The network's own password if it is known and good, or else a new one. */
export const strongPasswordOf = ({ password }: Partial<WifiCredentials> = {}): string =>
  password && !isWeakPassword(password) ? password : generateWifiPassword()

/** 6 GHz allows only WPA3. Elsewhere, every device knows WPA2. */
export function strongEncryptionOf({ encryption }: Partial<WifiCredentials>, gigahertz: number): string | undefined {
  if (!isWeakEncryption(encryption)) return encryption
  return gigahertz === 6 ? 'wpa3' : 'wpa2'
}
