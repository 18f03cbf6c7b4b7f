import { type ReactNode, useMemo, useState } from 'react'
import { useLocale } from '../i18n/language'
import { useMessages } from '../i18n/use-messages'
import { classNames, type StyleProps } from './class-names'
import { control } from './control.css'
import * as styles from './data-table.css'
import { Inline, Note, Stack } from './layout'
import { SearchBox } from './search-box'
import type { Column } from './table/column'
import { messages } from './table/messages/en'
import { TableRow } from './table/table-row'
import { usePages } from './use-pages'

export type { Column }

/** What `DataTable` takes. */
export interface DataTableProps<Item> extends StyleProps {
  /** Names the table for screen readers. */
  label: string
  rows: readonly Item[]
  /** A `false` entry is skipped, so that a column can be conditional. */
  columns: readonly (Column<Item> | false | undefined)[]
  /** The title of the column that names a row, and so leads it in a narrow table. The default is the first. */
  nameColumn?: string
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

const FEW_ROWS = 3
const FEW_COLUMNS = 4

/** A table that sorts, filters and pages, and whose rows become two lines when it is narrow. */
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

  const nameAt = columns.findIndex(([title]) => title === props.nameColumn)

  // A narrow table has no headings to press.
  const sortSelect = (
    <select
      className={classNames(control, styles.sortSelect)}
      aria-label={t.sort()}
      value={`${[sortColumn, direction]}`}
      onChange={(event) => setSort(event.currentTarget.value.split(',').map(Number) as [number, number])}
    >
      <option value="-1,1">{t.sort()}</option>
      {columns.map(
        ([title, value], index) =>
          value &&
          [1, -1].map((way) => (
            <option key={way} value={`${[index, way]}`}>
              {`${title} ${way > 0 ? '↑' : '↓'}`}
            </option>
          )),
      )}
    </select>
  )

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
          {rows.length > FEW_ROWS && sortSelect}
          <table className={styles.table} aria-label={label}>
            <thead className={styles.head}>
              <tr>
                {columns.map(([title, value], index) => (
                  <th
                    key={title}
                    className={styles.heading}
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
              {shown.map(({ item, index }) => {
                const key = (item as { id?: string } | null)?.id ?? index
                const text = rowText?.(item)
                if (!text) return <TableRow key={key} item={item} columns={columns} nameAt={nameAt} />
                return (
                  <tr key={key} className={styles.row}>
                    <td className={styles.wholeRow} colSpan={columns.length}>
                      {text}
                    </td>
                  </tr>
                )
              })}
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
