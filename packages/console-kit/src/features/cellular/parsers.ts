import { cleanText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Parser } from '../../model/schema'

const MAX_APN_BYTES = 100

/** An access point name. It may be empty, which leaves the choice to the network. */
export const parseApn: Parser<string> = (input) => {
  const apn = cleanText(input)
  if (/[^\w.-]/.test(apn)) refuse('characters', { allowed: 'a–z 0–9 . - _' })
  return apn.length > MAX_APN_BYTES ? refuse('tooManyBytes', { max: MAX_APN_BYTES }) : apn
}

/** What a modem dials, such as `*99#`. It may be empty. */
export const parseDialNumber: Parser<string> = (input) => {
  const number = cleanText(input)
  return /[^\d*#+]/.test(number) ? refuse('characters', { allowed: '0–9 * # +' }) : number
}

/** A SIM's PIN of 4 to 8 digits, or none. It stays text, as it may start with a zero. */
export const parsePin: Parser<string> = (input) => {
  const pin = cleanText(input)
  return /^(\d{4,8})?$/.test(pin) ? pin : refuse('digits')
}

/** 15 digits, the last of which is their Luhn check digit. Labels group them with spaces, dashes or slashes. */
export const parseImei: Parser<string> = (input) => {
  const imei = (cleanText(input) || refuse('required')).replace(/[\s/-]/g, '')
  if (!/^\d{15}$/.test(imei)) refuse('digits')
  const sum = [...imei]
    .map((digit, index) => Number(digit) * (index % 2 ? 2 : 1))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value))
  return sum % 10 ? refuse('checkDigit') : imei
}
