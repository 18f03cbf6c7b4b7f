import { type MouseEvent, type ReactNode, useState } from 'react'
import { useMessages } from '../../i18n/use-messages'
import * as styles from '../data-table.css'
import { Icon } from '../icon'
import type { Column } from './column'
import { messages } from './messages/en'

interface TableRowProps<Item> {
  item: Item
  columns: readonly Column<Item>[]
  /** The index of the column that names a row. */
  nameAt: number
}

const LONG_TEXT = 24
const CHEVRON = 'M6 9l6 6 6-6'

/** What a narrow table shows of a closed row: its name, and two facts below it. */
const PLACES = ['name', 'fact', 'fact']

/** A row. In a narrow table it is two lines, which open for the rest. */
export function TableRow<Item>({ item, columns, nameAt }: TableRowProps<Item>): ReactNode {
  const t = useMessages(messages)
  const [isOpen, setOpen] = useState(false)
  const places = [...PLACES]
  const cells = columns.map(([title, value, render = value], index) => {
    const content = render?.(item)
    const isBlank = !content && content !== 0
    const text = value?.(item)
    // A control before the name, such as a switch, stays in sight.
    const aside = render !== value ? 'aside' : undefined
    const place = index < nameAt ? aside : value && !isBlank ? places.shift() : undefined
    return { title, content, isBlank, text, place }
  })
  const hasMore = places.length < PLACES.length && cells.some(({ place, isBlank }) => !place && !isBlank)

  function toggleOutsideControls({ target }: MouseEvent) {
    const control = (target as Element).closest('a,button,input,select,label,dialog,tr')
    if (control?.matches('tr') && getSelection()?.isCollapsed) setOpen(!isOpen)
  }

  return (
    <tr className={styles.row} data-state={isOpen && hasMore ? 'open' : 'closed'} onClick={toggleOutsideControls}>
      {cells.map(({ title, content, isBlank, text, place }) => (
        <td
          key={title}
          className={styles.cell}
          data-label={title}
          data-place={isBlank ? 'none' : (place ?? (hasMore ? 'more' : 'fact'))}
          data-long={`${text}`.length > LONG_TEXT || undefined}
        >
          {isBlank ? '–' : content}
          {place === 'name' && hasMore && (
            <button
              type="button"
              className={styles.opener}
              aria-label={`${t.details()}: ${text ?? ''}`}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              <Icon path={CHEVRON} />
            </button>
          )}
        </td>
      ))}
    </tr>
  )
}
