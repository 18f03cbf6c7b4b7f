import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { messages as tunnelMessages } from '../tunnel/messages/en'
import { messages } from './messages/en'
import type { WireguardPeer } from './model'

type PeerFact = [
  label: string,
  amountOf: (peer?: WireguardPeer) => number | undefined,
  format: (amount: number) => string,
]

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

function formatAge(seconds: number, locale: string): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ['second', 1]
  return new Intl.RelativeTimeFormat(locale).format(-Math.floor(seconds / size), unit)
}

/** What is shown of the provider and of each device. */
export function usePeerFacts(): PeerFact[] {
  const t = useMessages(messages)
  const tunnel = useMessages(tunnelMessages)
  const locale = useLocale()
  const bytes = (amount: number) => formatBytes(amount, locale)
  return [
    [t.lastContact(), (peer) => peer?.handshakeAgeSeconds, (age) => formatAge(age, locale)],
    [tunnel.received(), (peer) => peer?.receivedBytes, bytes],
    [tunnel.sent(), (peer) => peer?.sentBytes, bytes],
  ]
}

export function textOf([, amountOf, format]: PeerFact, peer?: WireguardPeer): string | undefined {
  const amount = amountOf(peer)
  return amount === undefined ? undefined : format(amount)
}
