import type { ReactNode } from 'react'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatBytes, formatPercent } from '../../model/format'
import { Badge } from '../../ui/badge'
import type { Column } from '../../ui/data-table'
import { DataTable } from '../../ui/data-table'
import { Meter } from '../../ui/meter'
import { messages } from './messages/en'
import type { Disk } from './model'

/** Every disk, with how full it is and where it is mounted. */
export function DiskTable({ disks }: { disks: readonly Disk[] }): ReactNode {
  const t = useMessages(messages)
  const locale = useLocale()
  const size = (title: string, bytesOf: (disk: Disk) => number | undefined): Column<Disk> => [
    title,
    bytesOf,
    (disk) => bytesOf(disk) !== undefined && formatBytes(Number(bytesOf(disk)), locale),
  ]
  return (
    <DataTable
      label={t.title()}
      rows={disks}
      empty={t.empty()}
      columns={[
        [t.disk(), ({ name }) => name],
        [
          t.mounted(),
          ({ mountPoint }) => mountPoint,
          ({ mounted, mountPoint }) =>
            mounted !== undefined && (
              <Badge tone={mounted && 'good'}>{mounted ? (mountPoint ?? t.mounted()) : t.notMounted()}</Badge>
            ),
        ],
        [
          '%',
          ({ usedPercent }) => usedPercent,
          ({ name = '', usedPercent }) =>
            usedPercent !== undefined && (
              <div style={{ minWidth: 96 }}>
                {formatPercent(usedPercent, locale)}
                <Meter label={`${t.used()} ${name}`} percent={usedPercent} />
              </div>
            ),
        ],
        size(t.total(), ({ totalBytes }) => totalBytes),
        size(t.used(), ({ usedBytes }) => usedBytes),
        size(t.free(), ({ freeBytes }) => freeBytes),
        [t.fileSystem(), ({ fileSystem }) => fileSystem],
      ]}
    />
  )
}
