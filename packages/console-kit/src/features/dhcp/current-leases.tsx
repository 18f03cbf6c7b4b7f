import type { ReactNode } from 'react'
import { ActionResult } from '../../forms/action-result'
import { messages as labels } from '../../forms/labels/messages/en'
import { Loaded } from '../../forms/loaded'
import { messages as ruleMessages } from '../../forms/rules/messages/en'
import type { CollectionResult } from '../../forms/rules/use-collection'
import { useAction } from '../../hooks/use-action'
import { useMayChange } from '../../hooks/use-can'
import type { ResourceResult } from '../../hooks/use-resource'
import { useLocale } from '../../i18n/language'
import { useMessages } from '../../i18n/use-messages'
import { formatDuration } from '../../model/format'
import type { Addressing } from '../../model/interfaces'
import type { DhcpLease } from '../../model/neighbours'
import { Button } from '../../ui/button'
import { Card } from '../../ui/card'
import { DataTable } from '../../ui/data-table'
import { macCell } from '../terminals/mac-cell'
import { messages } from './messages/en'
import { reservationOf, type StaticLease, staticLeases } from './model'

interface CurrentLeasesProps {
  leases: ResourceResult<DhcpLease[]>
  reserved: CollectionResult<StaticLease, Addressing>
}

export function CurrentLeases({ leases, reserved }: CurrentLeasesProps): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const rules = useMessages(ruleMessages)
  const locale = useLocale()
  const readOnly = !useMayChange(staticLeases)
  const reserve = useAction((lease: DhcpLease) => reserved.onAdd(reservationOf(lease)))

  function reserveButton(lease: DhcpLease) {
    const reservation = reserved.value?.find(({ mac, address }) => mac === lease.mac || address === lease.address)
    const isTaken = !!reservation
    // A reservation for another address or terminal is not this lease's, and a second one cannot be added.
    if (reservation && (reservation.mac !== lease.mac || reservation.address !== lease.address)) return null
    const text = isTaken ? t.reserved() : t.reserve()
    // It stays a button once it has been used, so that it keeps the focus.
    return (
      <Button
        aria-label={`${text}: ${lease.name ?? lease.mac ?? ''}`}
        busy={isTaken || reserve.status === 'running'}
        onClick={() => reserve.run(lease)}
      >
        {text}
      </Button>
    )
  }

  return (
    <Card title={t.leases()} description={t.leasesDescription()}>
      <Loaded state={leases}>
        {(rows) => (
          <DataTable<DhcpLease>
            label={t.leases()}
            rows={rows}
            columns={[
              [t.hostName(), (lease) => lease.name],
              [label.ip(), (lease) => lease.address],
              [label.mac(), (lease) => lease.mac, macCell],
              [
                t.remaining(),
                (lease) => lease.remainingSeconds,
                ({ remainingSeconds = -1 }) => remainingSeconds >= 0 && formatDuration(remainingSeconds, locale),
              ],
              !readOnly && reserved.value && [rules.operate(), undefined, reserveButton],
            ]}
          />
        )}
      </Loaded>
      <ActionResult action={reserve} />
    </Card>
  )
}
