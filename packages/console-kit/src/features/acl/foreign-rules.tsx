import type { ReactNode } from 'react'
import { labelOf, type Options } from '../../forms/fields/select-field'
import { messages as labels } from '../../forms/labels/messages/en'
import { useMessages } from '../../i18n/use-messages'
import type { Row } from '../../model/resource'
import { Advanced } from '../../ui/advanced'
import { Note } from '../../ui/layout'
import { messages } from './messages/en'
import type { AclRule, ForeignRule } from './model'

/** The rules that came with the router or were made elsewhere, folded away, each as a sentence. */
export function ForeignRules({ rules, actions }: { rules: readonly Row<AclRule>[]; actions: Options }): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const place = (name: string) => name.replace('*', t.anywhere()) || t.router()

  function entryOf({ id, enabled, details, facts }: Row<AclRule>): ReactNode {
    const { name, action, traffic, from, to, narrowed } = facts as ForeignRule
    return (
      <div key={id} title={details}>
        {name || id}
        <Note>
          {enabled === false && `${label.off()} · `}
          {t.sentence({ action: labelOf(actions, action), traffic, from: place(from), to: place(to) })}{' '}
          {narrowed && t.narrowed()}
        </Note>
      </div>
    )
  }

  return <Advanced title={t.foreign({ count: rules.length })}>{rules.map(entryOf)}</Advanced>
}
