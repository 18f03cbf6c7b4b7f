import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { messages as tunnelMessages } from '../tunnel/messages/en'
import { messages } from './messages/en'
import type { WireguardPeer } from './model'

type Amount = 'handshakeAgeSeconds' | 'receivedBytes' | 'sentBytes'

interface PeerFact {
  label: string
  /** What a table sorts by. */
  amountOf(peer?: WireguardPeer): number | undefined
  textOf(peer?: WireguardPeer): string | undefined
}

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
  const fact = (label: string, field: Amount, format: typeof formatAge): PeerFact => ({
    label,
    amountOf: (peer) => peer?.[field],
    textOf: (peer) => (peer?.[field] === undefined ? undefined : format(peer[field], locale)),
  })
  return [
    fact(t.lastContact(), 'handshakeAgeSeconds', formatAge),
    fact(tunnel.received(), 'receivedBytes', formatBytes),
    fact(tunnel.sent(), 'sentBytes', formatBytes),
  ]
}
