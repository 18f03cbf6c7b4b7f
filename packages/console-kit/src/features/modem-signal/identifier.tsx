import { type ReactNode, useState } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { Inline } from '../../ui/layout'
import { messages } from '../../ui/messages/en'

function Identifier({ name, value }: { name: string; value: string }): ReactNode {
  const t = useMessages(messages)
  const [isRevealed, setRevealed] = useState(false)
  const action = isRevealed ? t.hide() : t.show()
  return (
    <Inline>
      {isRevealed ? value : '••••••••'}
      <Button tone="quiet" aria-label={`${action}: ${name}`} onClick={() => setRevealed(!isRevealed)}>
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
