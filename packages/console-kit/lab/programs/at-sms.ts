import { until } from '../harness/process'
import { type AtModem, type AtReply, toUcs2 } from './at-modem'

/** One SMS on its way out, decoded. */
export interface SentPart {
  number: string
  text: string
}

const hex = (...bytes: number[]) => Buffer.from(bytes).toString('hex').toUpperCase()
const swapDigits = (digits: string) => digits.replace(/(.)(.)/g, '$2$1')
const fromUcs2 = (bytes: Buffer) => Buffer.from(bytes).swap16().toString('utf16le')

/** Codes of seven bits, packed from the lowest bit up. */
function pack(codes: readonly number[], fillBits = 0): string {
  const value = codes.reduceRight((sum, code) => (sum << 7n) | BigInt(code), 0n) << BigInt(fillBits)
  const length = Math.ceil((7 * codes.length + fillBits) / 8)
  return hex(...Array.from({ length }, (_, index) => Number((value >> BigInt(8 * index)) & 255n)))
}

/** Letters, digits and most punctuation have their ASCII code in the GSM alphabet. */
export const codesOf = (text: string): number[] => [...Buffer.from(text, 'ascii')]

function addressOf(sender: string): string {
  if (!sender.startsWith('+')) return hex(Math.ceil((7 * sender.length) / 4), 0xd0) + pack(codesOf(sender))
  const digits = sender.slice(1)
  return hex(digits.length, 0x91) + swapDigits(digits.length % 2 ? `${digits}F` : digits)
}

/**
 * An incoming SMS (3GPP TS 23.040), in UTF-16 or as codes of the GSM alphabet. It was sent at noon on 29 January 2026,
 * five hours behind UTC. `series` is the reference, the count of parts and this one's number.
 */
export function deliverPdu(sender: string, body: string | number[], series?: [number, number, number]): string {
  const header = series ? hex(5, 0, 3, ...series) : ''
  const [coding, length, data] =
    typeof body === 'string'
      ? [8, header.length / 2 + 2 * body.length, toUcs2(body)]
      : [0, body.length + (series ? 7 : 0), pack(body, series ? 1 : 0)]
  return `${hex(0, series ? 0x44 : 4)}${addressOf(sender)}${hex(0, coding)}6210922100000A${hex(length)}${header}${data}`
}

function decodeSubmit(pdu: string): SentPart {
  const bytes = Buffer.from(pdu, 'hex').subarray(1)
  const digits = bytes.readUInt8(2)
  const end = 4 + Math.ceil(digits / 2)
  const number = (bytes[3] === 0x91 ? '+' : '') + swapDigits(bytes.toString('hex', 4, end)).slice(0, digits)
  const data = bytes.subarray(end + 3)
  const headerBytes = bytes.readUInt8(0) & 0x40 ? data.readUInt8(0) + 1 : 0
  if (bytes[end + 1] === 8) return { number, text: fromUcs2(data.subarray(headerBytes)) }
  const value = data.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n)
  const codes = Array.from({ length: bytes.readUInt8(end + 2) }, (_, at) => Number((value >> BigInt(7 * at)) & 127n))
  return { number, text: String.fromCharCode(...codes.slice(Math.ceil((8 * headerBytes) / 7))) }
}

const MENU: Readonly<Record<string, [isOpen: number, text: string]>> = {
  '*100#': [1, '1 "Баланс"\r\n2 Data \\ what\'s left'],
  '1': [0, 'Balance 12.50 €'],
}

/** Teaches the modem SMS, with a store of `capacity` parts, and a USSD menu at *100#. */
export function addMessaging(modem: AtModem, capacity: number) {
  const slots = new Map<number, string>()
  const sent: SentPart[] = []
  const network = { refusal: '' }
  const usage = (name = '') => Array(3).fill(`${name}${slots.size},${capacity}`).join()
  const stored = (slot: number) => `0,,${`${slots.get(slot)}`.length / 2 - 1}\r\n${slots.get(slot)}`

  function submit(): AtReply {
    const prompt = (pdu: string) => [`+CMGS: ${sent.push(decodeSubmit(pdu))}`]
    return network.refusal ? { error: network.refusal } : { prompt }
  }
  function ussd(request: string): AtReply {
    const [isOpen, text] = MENU[fromUcs2(Buffer.from(request, 'hex'))] ?? [0, 'Unknown']
    setImmediate(() => modem.announce(`+CUSD: ${isOpen},"${toUcs2(text)}",15`))
    return []
  }

  modem.commands.unshift(
    [/^\+CNMI=\?$/, () => ['+CNMI: (0-2),(0-3),(0,2),(0-2),(0,1)']],
    [/^\+CMGF=\?$/, () => ['+CMGF: (0,1)']],
    [/^\+CUSD=\?$/, () => ['+CUSD: (0-2)']],
    [/^\+CPMS=\?$/, () => ['+CPMS: ("ME"),("ME"),("ME")']],
    [/^\+CPMS\?$/, () => [`+CPMS: ${usage('"ME",')}`]],
    [/^\+CPMS=/, () => [`+CPMS: ${usage()}`]],
    [/^\+CMGL=4$/, () => [...slots.keys()].map((slot) => `+CMGL: ${slot},${stored(slot)}`)],
    [/^\+CMGR=(\d+)$/, (slot) => [`+CMGR: ${stored(Number(slot))}`]],
    [/^\+CMGD=(\d+)$/, (slot) => (slots.delete(Number(slot)) ? [] : { error: '+CMS ERROR: 321' })],
    [/^\+CMGS=\d+$/, submit],
    [/^\+CUSD=1,"(\w+)",\d+$/, ussd],
    [/^\+(CNMI=[\d,]+|CMGF=0|CUSD=[12])$/, () => []],
  )

  async function receive(pdu: string) {
    const slot = Math.max(0, ...slots.keys()) + 1
    slots.set(slot, pdu)
    // ModemManager drops a notice that comes while it reads another message.
    await until('the message to be fetched', () => {
      const isFetched = modem.heard.includes(`+CMGR=${slot}`)
      if (!isFetched) modem.announce(`+CMTI: "ME",${slot}`)
      return isFetched
    })
  }
  return { slots, sent, network, receive }
}
