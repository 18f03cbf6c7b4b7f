import { type ReactNode, useState } from 'react'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { messages } from '../../ui/messages/en'
import { TextField, type TextFieldProps } from './text-field'

/** A password that can be revealed. Browsers are asked not to fill it in, unless `input.autoComplete` says otherwise. */
export function SecretField({ input, ...props }: TextFieldProps): ReactNode {
  const t = useMessages(messages)
  const [revealed, setRevealed] = useState(false)
  return (
    <TextField
      {...props}
      input={{ type: revealed ? 'text' : 'password', autoComplete: 'new-password', ...input }}
      suffix={
        <Button tone="quiet" onClick={() => setRevealed(!revealed)}>
          {revealed ? t.hide() : t.show()}
        </Button>
      }
    />
  )
}
