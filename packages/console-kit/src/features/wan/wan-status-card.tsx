import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { OptionalCard } from '../../forms/optional-card'
import { ConnectionBadge, unlessFailing } from '../../forms/state-badges'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { wanAddressing, wanStatus } from '../../model/interfaces'
import { Facts } from '../../ui/facts'

/** The addresses that the WAN port has now. */
export function WanStatusCard(): ReactNode {
  const label = useMessages(labels)
  const status = useResource(wanStatus)
  // At the pace of the status, so that a new address never stands beside the old gateway for long.
  const addressing = useResource(!!status.value?.address && wanAddressing, wanStatus.pollMs).value
  return (
    <OptionalCard
      state={status}
      title={label.status()}
      actions={<ConnectionBadge connected={unlessFailing(status, status.value && !!status.value.address)} />}
    >
      {({ address, mac }) => (
        <Facts
          items={[
            [label.ip(), address ?? '–'],
            [label.netmask(), addressing?.netmask],
            [label.gateway(), addressing?.gateway],
            ['DNS', addressing?.dnsServers?.join('\n')],
            [label.mac(), mac],
          ]}
        />
      )}
    </OptionalCard>
  )
}
