/** A text message in a modem. */
export interface VirtualSms {
  number: string
  text: string
  /** ISO 8601. */
  time: string
  /** The default is `received`. */
  state?: 'received' | 'incomplete' | 'sent' | 'pending'
  isSeen?: boolean
  /** What the console has named a message that it sends. */
  sendId?: string
}

/** The text messages of one modem, and the network behind it. Change it in place. */
export interface SmsStore {
  /** Add one to receive it. */
  messages: VirtualSms[]
  /** What the network has taken, oldest first. */
  readonly delivered: { number: string; text: string }[]
  /** How many messages it holds, if the modem tells that. */
  capacity?: number
  /** ModemManager's word for why sending fails. With `Timeout`, a message leaves and the modem does not say so. */
  sendError?: string
  /** ModemManager is older than 1.22, and cannot send a text with both kinds of quote. */
  isOldManager?: boolean
  /** The USSD menu waits for an answer. */
  isMenuOpen?: boolean
}

const HOUR_MS = 3_600_000

export function newStore(now: number, hasNews: boolean): SmsStore {
  const ago = (hours: number) => new Date(now - hours * HOUR_MS).toISOString()
  const friend = '+15555550142'
  return {
    delivered: [],
    messages: [
      { number: 'TestNet', text: 'Welcome! Dial *100# to see your balance.', time: ago(70), isSeen: true },
      { number: friend, text: 'Is the WiFi at the cabin working again? 🏔️', time: ago(26), isSeen: true },
      { number: 'TestNet', text: 'You have used 80 % of your data.', time: ago(2), isSeen: !hasNews },
    ],
  }
}
