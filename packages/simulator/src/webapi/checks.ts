import type { Check } from './operation'

export const anyText: Check = () => true
export const filled: Check = (value) => value !== ''
export const among =
  (...words: string[]): Check =>
  (value) =>
    words.includes(value)
export const bit: Check = among('0', '1')
export const orEmpty =
  (check: Check): Check =>
  (value) =>
    value === '' || check(value)

export const between =
  (min: number, max = Number.MAX_SAFE_INTEGER): Check =>
  (value) =>
    /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max

export const ipv4: Check = (value) => value.split('.').length === 4 && value.split('.').every(between(0, 255))

export const ipv4OrCidr: Check = (value) => {
  const [address = '', prefix = '32', extra] = value.split('/')
  return ipv4(address) && between(0, 32)(prefix) && extra === undefined
}

export const port: Check = between(1, 65535)

export const portRange: Check = (value) => {
  const [first = '', last, extra] = value.split(':')
  return port(first) && (last === undefined || (port(last) && Number(first) < Number(last))) && extra === undefined
}

export const macAddress: Check = (value) => /^[\da-f]{2}(:[\da-f]{2}){5}$/i.test(value)
export const hostName: Check = (value) => value.length <= 255 && /^[\w-]{1,63}(\.[\w-]{1,63})*$/.test(value)
export const ssid: Check = (value) => value !== '' && new TextEncoder().encode(value).length <= 32
export const wifiKey: Check = (value) => /^([ -~]{8,63}|[\da-f]{64})$/i.test(value)
export const encryption: Check = among('none', 'psk2+ccmp', 'psk-mixed')
