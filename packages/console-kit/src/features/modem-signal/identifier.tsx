import { type ReactNode, useState } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Inline } from '../../ui/layout'
import { messages } from '../../ui/messages/en'

// Home imports this file in every image, and a stylesheet would stay behind in those without the pack.
const IN_LINE = { marginBlock: -8, paddingInline: 0 }

function Identifier({ name, value }: { name: string; value: string }): ReactNode {
  const t = useMessages(messages)
  const [isRevealed, setRevealed] = useState(false)
  const action = isRevealed ? t.hide() : t.show()
  return (
    <Inline>
      {isRevealed ? value : '••••••••'}
      <Button tone="quiet" style={IN_LINE} aria-label={`${action}: ${name}`} onClick={() => setRevealed(!isRevealed)}>
        {action}
      </Button>
    </Inline>
  )
}

/** A fact that stays off screenshots until it is asked for. */
export const maskedFact = (name: string, value?: string): [string, ReactNode] => [
  name,
  value && <Identifier name={name} value={value} />,
]
