import type { ReactNode } from 'react'
import type { FieldChange, PlanStep } from '../../config/plan'
import { sideOf } from '../../config/plan-sentences'
import { useMessages } from '../../i18n/use-messages'
import { Badge } from '../../ui/badge'
import { classNames } from '../../ui/class-names'
import { Inline } from '../../ui/layout'
import * as styles from './config-diff.css'
import { messages } from './messages/en'

/** One step of a plan: its fields, from old to new. */
export function StepTable({ step }: { step: PlanStep }): ReactNode {
  const t = useMessages(messages)
  const { resource, row, action, changes, disruptive } = step
  const verbs = { update: t.update(), edit: t.update(), add: t.add(), remove: t.remove() }
  const heading = classNames(styles.cell, styles.muted)
  const aside = (word: string) => <span className={styles.muted}>{word}</span>

  function show(change: FieldChange, side: 'from' | 'to'): ReactNode {
    if (action === (side === 'from' ? 'add' : 'remove')) return null
    if (change.secret) return aside(t.secret())
    const value = sideOf(change, side)
    if (typeof value === 'boolean') return value ? t.on() : t.off()
    return [value].flat().join(', ') || aside(t.empty())
  }

  return (
    <table className={styles.table}>
      <caption className={styles.caption}>
        <Inline>
          <strong>{row ? `${resource} · ${row}` : resource}</strong>
          <Badge tone={action === 'remove' && 'danger'}>{verbs[action]}</Badge>
          {disruptive && <Badge tone="warning">{t.disruptive()}</Badge>}
        </Inline>
      </caption>
      <thead>
        <tr className={styles.row}>
          {[t.setting(), t.from(), t.to()].map((title, column) => (
            <th key={title} scope="col" className={classNames(heading, !column && styles.nameHeading)}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.field} className={styles.row}>
            <th scope="row" className={classNames(styles.cell, styles.name)}>
              {change.field}
            </th>
            <td className={styles.cell}>{show(change, 'from')}</td>
            <td className={styles.cell}>{show(change, 'to')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
