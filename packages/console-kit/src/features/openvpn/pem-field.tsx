import { type ReactNode, useState } from 'react'
import { Field, type FieldProps } from '../../forms/fields/field'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import { Button } from '../../ui/button'
import { classNames } from '../../ui/class-names'
import { control } from '../../ui/control.css'
import { messages as ui } from '../../ui/messages/en'
import { messages } from '../tunnel/messages/en'
import * as styles from './pem-field.css'

/** The messages for what can be wrong with PEM text or a profile. */
export function usePemProblems(): FieldProps<unknown>['explain'] {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const inPlainWords = (directives: string) =>
    directives
      .replace('auth-user-pass', `${label.username()} + ${label.password()}`)
      .replace('askpass', `${t.key()} + ${label.password()}`)
  return {
    vpnNeeds: ({ needs }) => t.cannotConnect({ names: inPlainWords(`${needs}`) }),
    pemSize: ({ max }) => t.size({ max: Number(max) }),
    pemUnmatched: ({ marker }) => t.unmatched({ marker: `${marker}` }),
    pemMissing: ({ marker }) => t.missing({ marker: `${marker}` }),
    noRemote: t.missing({ marker: 'remote' }),
  }
}

/** A certificate or, if `secret`, a key that is masked until it is revealed. */
export function PemField({ secret, ...props }: FieldProps<string> & { secret?: boolean }): ReactNode {
  const t = useMessages(ui)
  const [hidden, setHidden] = useState(secret)
  const toggle = secret && (
    <Button tone="quiet" onClick={() => setHidden(!hidden)}>
      {hidden ? t.show() : t.hide()}
    </Button>
  )
  return (
    <Field hint="PEM" explain={usePemProblems()} suffix={toggle} {...props}>
      {(attributes) => (
        <textarea
          className={classNames(control, hidden && styles.masked)}
          rows={5}
          value={props.value}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => props.onChange(event.currentTarget.value)}
          {...attributes}
        />
      )}
    </Field>
  )
}
