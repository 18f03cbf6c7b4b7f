import type { ReactNode } from 'react'
import { useMessages } from '../i18n/use-messages'
import { classNames } from './class-names'
import { control } from './control.css'
import * as styles from './search-box.css'
import { messages } from './table/messages/en'

/** Narrows the list below it while the user types. */
export function SearchBox({ value, onChange }: { value: string; onChange(value: string): void }): ReactNode {
  const t = useMessages(messages)
  return (
    <input
      type="search"
      className={classNames(control, styles.box)}
      aria-label={t.search()}
      placeholder={t.search()}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  )
}
