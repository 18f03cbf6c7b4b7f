import type { ReactNode } from 'react'
import { SignalBars } from '../features/signal/signal-bars'
import { messages as statusMessages } from '../features/status/messages/en'
import type { Fleet } from '../fleet/create-fleet'
import type { RouterStatus } from '../fleet/router'
import type { Site } from '../fleet/site'
import { messages as labels } from '../forms/labels/messages/en'
import { useLocale } from '../i18n/language'
import { useMessages } from '../i18n/use-messages'
import { formatDuration, formatPercent } from '../model/format'
import { modemSignals } from '../model/interfaces'
import type { Source, ValueOf } from '../model/resource'
import { systemInfo, systemStatus } from '../model/system'
import { Badge, type Tone } from '../ui/badge'
import type { StyleProps } from '../ui/class-names'
import { type Column, DataTable } from '../ui/data-table'
import * as styles from './fleet-table.css'
import { messages } from './messages/en'
import { RowWatcher } from './row-watcher'
import { useBatchedRender } from './use-batched-render'
import { type FleetRow, useFleet } from './use-fleet'

/** A column that `FleetTable` brings along. */
export type FleetReading = 'firmware' | 'signal' | 'cpu' | 'terminals' | 'uptime'

/** What `FleetTable` takes. */
export interface FleetTableProps<S extends Site = Site> extends StyleProps {
  fleet: Fleet<S>
  /** The columns after name and status. The default is all five. */
  readings?: readonly FleetReading[]
  /** Columns of your own, after those. */
  columns?: readonly Column<FleetRow<S>>[]
  /** What they need polled. They find it in `device.state(resource)`. */
  resources?: readonly Source[]
  /** The default is 10 s. A resource that is usually polled less often keeps its own interval. */
  pollMs?: number
  /** Makes each name a button. */
  onOpen?(row: FleetRow<S>): void
}

const RESOURCES: Record<FleetReading, Source> = {
  firmware: systemInfo,
  signal: modemSignals,
  cpu: systemStatus,
  terminals: systemStatus,
  uptime: systemStatus,
}
const ALL_READINGS = Object.keys(RESOURCES) as FleetReading[]

type Health = RouterStatus | 'unreadable'

const TONES: Partial<Record<Health, Tone>> = {
  online: 'good',
  unreadable: 'warning',
  refused: 'warning',
  unreachable: 'danger',
}

/** An answer is not yet a good one: a proxy's error page is an answer too. */
function healthOf({ status, device }: FleetRow): Health {
  const kind = device.state(systemStatus).error?.kind
  const isUnreadable = kind && kind !== 'unreachable' && kind !== 'unsupported'
  return status === 'online' && isUnreadable ? 'unreadable' : status
}

/** The last figures of a router that has stopped answering must not pass for live ones. */
function live<R extends Source>({ device, status }: FleetRow, resource: R): ValueOf<R> | undefined {
  const { value, error } = device.state(resource)
  return error || status !== 'online' ? undefined : value
}

/** Figures have no sort value: only the rows in view know theirs. */
function useReadingColumns(): Record<FleetReading, Column<FleetRow>> {
  const t = useMessages(messages)
  const status = useMessages(statusMessages)
  const label = useMessages(labels)
  const locale = useLocale()

  function signalOf(row: FleetRow) {
    const [modem] = live(row, modemSignals) ?? []
    return modem && <SignalBars dbm={modem.signal} />
  }
  function cpuOf(row: FleetRow) {
    const percent = live(row, systemStatus)?.cpuPercent
    return percent !== undefined && formatPercent(percent, locale)
  }
  function uptimeOf(row: FleetRow) {
    const seconds = live(row, systemStatus)?.uptimeSeconds
    return seconds !== undefined && formatDuration(seconds, locale)
  }
  return {
    firmware: [t.firmware(), ({ device }) => device.state(systemInfo).value?.firmwareVersion],
    signal: [label.signal(), undefined, signalOf],
    cpu: [status.cpu(), undefined, cpuOf],
    terminals: [status.terminals(), undefined, (row) => live(row, systemStatus)?.terminalCount],
    uptime: [t.uptime(), undefined, uptimeOf],
  }
}

/**
 * A fleet as a live table that sorts, filters and pages. It polls only the rows in view.
 *
 * @example
 * <FleetTable fleet={fleet} readings={['firmware', 'signal']} onOpen={({ device }) => setOpen(device)} />
 */
export function FleetTable<S extends Site>(props: FleetTableProps<S>): ReactNode {
  const { fleet, readings = ALL_READINGS, columns = [], resources = [], pollMs = 10_000, onOpen, className } = props
  const t = useMessages(messages)
  const label = useMessages(labels)
  const rows = useFleet(fleet)
  const render = useBatchedRender()
  const readingColumns = useReadingColumns()
  // The status needs something to be asked, whichever columns are shown.
  const polled = [...new Set([systemStatus, ...readings.map((reading) => RESOURCES[reading]), ...resources])]
  const words: Record<Health, string> = {
    unknown: t.unknown(),
    online: t.online(),
    unreadable: t.unreadable(),
    refused: t.refused(),
    unreachable: t.unreachable(),
  }

  const nameOf = (row: FleetRow<S>) => (
    <RowWatcher device={row.device} resources={polled} pollMs={pollMs} onChange={render}>
      {onOpen ? (
        <button type="button" className={styles.opener} onClick={() => onOpen(row)}>
          {row.id}
        </button>
      ) : (
        row.id
      )}
    </RowWatcher>
  )
  const wordOf = (row: FleetRow) => words[healthOf(row)]

  return (
    <DataTable<FleetRow<S>>
      className={className}
      label={t.routers()}
      empty={t.empty()}
      rows={rows}
      columns={[
        [t.router(), (row) => row.id, nameOf],
        [label.status(), wordOf, (row) => <Badge tone={TONES[healthOf(row)]}>{wordOf(row)}</Badge>],
        ...readings.map((reading) => readingColumns[reading]),
        ...columns,
      ]}
    />
  )
}
