import { cleanText, oneOf, parseRequiredText, parseSecret } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Command, Evidence, Reading } from '../../model/resource'
import { countSmsParts } from './sms-parts'

/** One text message, with its parts joined. */
export interface Sms {
  id: string
  /** The sender, which may be a name, or the recipient. */
  number: string
  text: string
  /** ISO 8601, or empty. */
  time: string
  /** `incomplete` waits for more parts. `pending` is on its way out, or the modem has not said whether it left. */
  state: 'received' | 'incomplete' | 'sent' | 'pending'
  /** Nobody has marked it as seen. */
  isNew: boolean
  /** As it was given to `sendSms`. */
  sendId?: string
}

/** The messages of one modem. */
export interface SmsInbox {
  /** Names the modem in the commands. */
  modem: string
  /** Whether it offers `sendSms` and `sendUssd`. */
  canSend: boolean
  /** Missing while the modem gives none: it is locked, off, dialling or of an unknown kind. */
  messages?: Sms[]
  /** `crowded` holds many and does not tell its size. `overlong` holds more than could be listed in time. */
  store?: 'free' | 'full' | 'unknown' | 'crowded' | 'overlong'
}

/** One inbox for each modem. */
export const smsInboxes: Reading<SmsInbox[]> = { kind: 'reading', id: 'smsInboxes', pollMs: 10_000 }

const messagesOf = (inboxes: SmsInbox[], modem: string) => inboxes.find((inbox) => inbox.modem === modem)?.messages

/** Some messages of one modem. */
export interface SmsChoice {
  modem: string
  ids: string[]
}

/** Ends `isNew`, for every browser. */
export const markSmsSeen: Command<SmsChoice> = { kind: 'command', id: 'markSmsSeen', blank: { modem: '', ids: [] } }

/** Deletes messages from the modem. */
export const deleteSms: Command<SmsChoice> = {
  kind: 'command',
  id: 'deleteSms',
  blank: { modem: '', ids: [] },
  shownBy: smsInboxes,
  isDone({ modem, ids }, inboxes: SmsInbox[], { before, acknowledged }: Evidence<SmsInbox[]>) {
    const countIn = (shown: SmsInbox[]) => messagesOf(shown, modem)?.filter(({ id }) => ids.includes(id)).length
    const left = countIn(inboxes)
    // An id that was stale already proves nothing by its absence.
    return acknowledged || (left === undefined ? undefined : !left && countIn(before) === ids.length)
  },
}

/** A message to send. */
export interface OutgoingSms {
  modem: string
  number: string
  text: string
  /** Up to 64 letters, digits and dashes of your choice. With the same again, the same message is not sent again. */
  sendId: string
}

export const MAX_PARTS = 10

function parseNumber(input: unknown): string {
  const typed = cleanText(parseRequiredText(input))
  const number = typed.replace(/[\s()./\p{Pd}]/gu, '')
  // The zero of +44 (0)20 is not dialled, and would make it another number.
  return /^\+?\d{3,20}$/.test(number) && !/^\+.*\(0/.test(typed) ? number : refuse('phoneNumber')
}

function parseSmsText(input: unknown): string {
  // It goes out as typed. A NUL would cut it short, and half an emoji has no encoding.
  const text = parseSecret(input)
  if (/[\0\p{Cs}]/u.test(text)) refuse('invalid')
  return countSmsParts(text).count > MAX_PARTS ? refuse('longSms') : text
}

/** Sends a message, and resolves once the network has taken it. After any failure, it is safe to run again. */
export const sendSms: Command<OutgoingSms> = {
  kind: 'command',
  id: 'sendSms',
  blank: { modem: '', number: '', text: '', sendId: '' },
  secrets: ['text'],
  rules: () => ({ number: parseNumber, text: parseSmsText, sendId: parseRequiredText }),
  shownBy: smsInboxes,
  isDone({ modem, number, text, sendId }, inboxes: SmsInbox[], { acknowledged }: Evidence<SmsInbox[]>) {
    const isIt = (sms: Sms) => sms.sendId === sendId && sms.number === number && sms.text === text
    // One that is not listed may still be on its way to the modem.
    return acknowledged || messagesOf(inboxes, modem)?.some((sms) => isIt(sms) && sms.state === 'sent') || undefined
  },
}

/** One step of a dialogue with the network. */
export interface UssdRequest {
  modem: string
  step: 'start' | 'answer' | 'end'
  /** A code such as `*100#`, or the answer. */
  text: string
}

/** What the network says. */
export interface UssdReply {
  text: string
  /** It waits for an answer. */
  isOpen: boolean
}

function parseUssdCode(input: unknown): string {
  const code = cleanText(input).replace(/\s/g, '')
  return /^[\d*#+]{1,160}$/.test(code) ? code : refuse('ussdCode')
}

/** Sends a USSD code, answers the menu that it has opened, or closes that. */
export const sendUssd: Command<UssdRequest, UssdReply> = {
  kind: 'command',
  id: 'sendUssd',
  blank: { modem: '', step: 'start', text: '' },
  // It may be a voucher or a PIN.
  secrets: ['text'],
  rules: ({ step }) => ({
    step: oneOf(['start', 'answer', 'end'] as const),
    text: step !== 'end' && (step === 'start' ? parseUssdCode : parseRequiredText),
  }),
}
