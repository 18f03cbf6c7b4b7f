import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes } from '../../model/format'
import { type Column, DataTable } from '../../ui/data-table'
import { Meter } from '../../ui/meter'
import { messages as trafficMessages } from '../traffic/messages/en'
import type { FlowVolume } from './model'
import * as styles from './volume-table.css'

interface VolumeTableProps {
  label: string
  /** The title of the first column. */
  heading: string
  rows: readonly FlowVolume[]
}

/** Downstream and upstream volumes, each with a bar on one common scale. */
export function VolumeTable({ heading, ...props }: VolumeTableProps): ReactNode {
  const traffic = useMessages(trafficMessages)
  const locale = useLocale()
  const peak = props.rows.reduce((most, row) => Math.max(most, row.downstreamBytes ?? 0, row.upstreamBytes ?? 0), 1)

  // A narrow table has no headings, so an arrow tells the two apart.
  const column = (title: string, arrow: string, key: 'downstreamBytes' | 'upstreamBytes'): Column<FlowVolume> => [
    title,
    (row) => row[key],
    // A counter that has overflowed into a negative number is as unknown as a missing one.
    ({ name = '', [key]: bytes = -1 }) =>
      bytes >= 0 && (
        <div className={styles.bar}>
          {arrow} {formatBytes(bytes, locale)}
          <Meter label={`${name} ${title}`} percent={(bytes / peak) * 100} />
        </div>
      ),
  ]

  return (
    <DataTable
      {...props}
      columns={[
        [heading, ({ name }) => name],
        column(traffic.downstream(), '↓', 'downstreamBytes'),
        column(traffic.upstream(), '↑', 'upstreamBytes'),
      ]}
    />
  )
}
