import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import { Badge, type Tone } from '../../ui/badge'
import { Inline, type LayoutProps } from '../../ui/layout'
import { messages } from './messages/en'
import type { VpnState } from './model'

interface VpnStatusLineProps extends LayoutProps {
  /** Missing while it cannot be read. */
  state?: VpnState
  /** Of the profile in use, or of the kind of VPN. */
  name?: string
}

/** One line that says whether traffic goes through a VPN. Its children follow it, such as a link. */
export function VpnStatusLine({ state, name, className, children }: VpnStatusLineProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const wordings: Record<VpnState, [word: string, sentence?: string, tone?: Tone]> = {
    off: [label.off()],
    all: [label.connected(), t.all(), 'good'],
    some: [label.connected(), t.some(), 'good'],
    blocked: [label.disconnected(), t.blocked(), 'danger'],
    bypassed: [label.disconnected(), t.bypassed(), 'warning'],
    down: [label.disconnected(), undefined, 'warning'],
  }
  const [word, sentence, tone] = state ? wordings[state] : [label.unknown()]
  return (
    <Inline className={className}>
      <strong>{name ? `VPN · ${name}` : 'VPN'}</strong>
      <Badge tone={tone}>{word}</Badge>
      {sentence && <span>{sentence}</span>}
      {children}
    </Inline>
  )
}
