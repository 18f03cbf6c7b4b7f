import { type ReactNode, useMemo, useState } from 'react'
import { useLocale } from '../i18n/language'
import { useMessages } from '../i18n/use-messages'
import { classNames, type StyleProps } from './class-names'
import * as styles from './data-table.css'
import { Inline, Note, Stack } from './layout'
import { SearchBox } from './search-box'
import { messages } from './table/messages/en'
import { usePages } from './use-pages'

/** One column: its title, the value that it sorts and filters by, and how that is drawn if not as text. */
export type Column<Item> = readonly [
  title: string,
  value?: (item: Item) => string | number | null | undefined,
  render?: (item: Item) => ReactNode,
]

/** What `DataTable` takes. */
export interface DataTableProps<Item> extends StyleProps {
  /** Names the table for screen readers. */
  label: string
  rows: readonly Item[]
  /** A `false` entry is skipped, so that a column can be conditional. */
  columns: readonly (Column<Item> | false | undefined)[]
  /** Shown instead of a table without rows. */
  empty?: ReactNode
  /** Stands below the empty text: the first thing to do. */
  emptyAction?: ReactNode
  /** The default is to offer a filter from eight rows on. */
  filterable?: boolean
  /** A text that takes the place of a row's cells, for a row that the columns would misrepresent. */
  rowText?(item: Item): string | undefined
  /** Stands beside the filter, and gets the rows that it lets through, on all pages. */
  toolbar?(rows: Item[]): ReactNode
}

const LONG_TEXT = 24
const FEW_COLUMNS = 4

/** A table that sorts, filters and pages, and becomes stacked cards when narrow. */
export function DataTable<Item>(props: DataTableProps<Item>): ReactNode {
  const { label, rows, empty, emptyAction, filterable = rows.length > 7, toolbar, rowText, className } = props
  const columns = props.columns.filter((column) => !!column)
  const t = useMessages(messages)
  const locale = useLocale()
  const [query, setQuery] = useState('')
  const [[sortColumn, direction], setSort] = useState([-1, 1])

  // A column may draw on other data than its row, such as a name that arrives later, so values are read every time.
  const keys = sortColumn < 0 ? [] : rows.map((item) => columns[sortColumn]?.[1]?.(item) ?? '')
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same keys give the same order, so typing sorts nothing
  const order = useMemo(() => {
    const { compare } = new Intl.Collator(locale, { numeric: true })
    return [...rows.keys()].sort((first, second) => {
      const a = keys[first] ?? 0
      const b = keys[second] ?? 0
      return direction * (typeof a === 'number' && typeof b === 'number' ? a - b : compare(`${a}`, `${b}`))
    })
  }, [rows.length, keys.join('\n'), direction, locale])
  const needle = filterable ? query.trim().toLowerCase() : ''
  const searched = [rowText, ...columns.map(([, value]) => value)].filter((value) => !!value)
  const matches = rows.map(
    (item) => !needle || searched.some((value) => `${value(item) ?? ''}`.toLowerCase().includes(needle)),
  )
  const found = order.filter((index) => matches[index]).map((index) => ({ item: rows[index] as Item, index }))
  const [shown, pager, turnTo] = usePages(found)

  const cellsOf = (item: Item) =>
    columns.map(([title, value, render = value]) => {
      const content = render?.(item)
      const blank = !content && content !== 0
      return (
        <td
          key={title}
          className={styles.cell}
          data-label={title}
          data-blank={blank || undefined}
          data-long={`${value?.(item)}`.length > LONG_TEXT || undefined}
        >
          {blank ? '–' : content}
        </td>
      )
    })

  return (
    <Stack className={className}>
      {filterable && rows.length > 0 && (
        <Inline>
          <SearchBox
            value={query}
            onChange={(typed) => {
              setQuery(typed)
              turnTo(0)
            }}
          />
          {toolbar?.(found.map(({ item }) => item))}
        </Inline>
      )}
      {found.length ? (
        <div className={classNames(styles.frame, columns.length > FEW_COLUMNS && styles.crowded)}>
          <table className={styles.table} aria-label={label}>
            <thead className={styles.group}>
              <tr className={styles.headRow}>
                {columns.map(([title, value], index) => (
                  <th
                    key={title}
                    className={classNames(styles.heading, (!value || rows.length < 2) && styles.unsortable)}
                    aria-sort={index === sortColumn ? (direction > 0 ? 'ascending' : 'descending') : undefined}
                  >
                    {value ? (
                      <button
                        type="button"
                        className={styles.sorter}
                        onClick={() => setSort([index, index === sortColumn ? -direction : 1])}
                      >
                        {title}
                      </button>
                    ) : (
                      title
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className={styles.group}>
              {shown.map(({ item, index }) => (
                <tr key={(item as { id?: string } | null)?.id ?? index} className={styles.row}>
                  {rowText?.(item) ? (
                    <td className={styles.wholeRow} colSpan={columns.length}>
                      {rowText(item)}
                    </td>
                  ) : (
                    cellsOf(item)
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <div className={styles.empty}>
          <Note>{rows.length ? t.noMatch() : (empty ?? t.empty())}</Note>
          {!rows.length && emptyAction}
        </div>
      )}
      {pager}
    </Stack>
  )
}
