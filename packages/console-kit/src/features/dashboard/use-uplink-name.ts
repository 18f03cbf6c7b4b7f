import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'

/** Names an uplink as Home does, and adds the router's own name, since two may be of one kind. */
export function useUplinkName(): (name: string, kind?: string) => string {
  const t = useMessages(messages)
  const kinds: Record<string, string> = { ethernet: t.cable(), cellular: t.cellular(), repeater: t.repeater() }
  return (name, kind = '') => (kinds[kind] ? `${kinds[kind]} (${name})` : name)
}
