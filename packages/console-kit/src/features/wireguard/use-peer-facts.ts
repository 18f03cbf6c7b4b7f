import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes, formatDuration } from '../../model/format'
import { messages as tunnelMessages } from '../tunnel/messages/en'
import { messages } from './messages/en'
import type { WireguardPeer } from './model'

type PeerFact = [
  label: string,
  amountOf: (peer?: WireguardPeer) => number | undefined,
  format: (amount: number) => string,
]

/** What is shown of the provider and of each device. */
export function usePeerFacts(): PeerFact[] {
  const t = useMessages(messages)
  const tunnel = useMessages(tunnelMessages)
  const locale = useLocale()
  const bytes = (amount: number) => formatBytes(amount, locale)
  return [
    [t.lastContact(), (peer) => peer?.handshakeAgeSeconds, (age) => t.ago({ time: formatDuration(age, locale) })],
    [tunnel.received(), (peer) => peer?.receivedBytes, bytes],
    [tunnel.sent(), (peer) => peer?.sentBytes, bytes],
  ]
}

export function textOf([, amountOf, format]: PeerFact, peer?: WireguardPeer): string | undefined {
  const amount = amountOf(peer)
  return amount === undefined ? undefined : format(amount)
}
