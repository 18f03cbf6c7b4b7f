import type { ReactNode } from 'react'
import { ActionButton } from '../../forms/action-button'
import { Loaded } from '../../forms/loaded'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { MAY_KEEP_FLOW_HISTORY } from '../../host/abilities'
import { useMessages } from '../../i18n/use-messages'
import { lanStatus, wanStatus } from '../../model/interfaces'
import { Card } from '../../ui/card'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { TextLog } from '../system-log/text-log'
import { messages } from './messages/en'
import { flowCounts, recountFlow } from './model'
import { VolumeTable } from './volume-table'

const TOTALS_POLL_MS = 30_000

/** Data volume: WAN and LAN totals, per port, per day, and the router's notes on counting. */
export function FlowStatistics(props: StyleProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const wan = useResource(wanStatus, TOTALS_POLL_MS)
  const lan = useResource(lanStatus, TOTALS_POLL_MS)
  const counts = useResource(flowCounts)

  const totals = [
    { name: 'WAN', downstreamBytes: wan.value?.receivedBytes, upstreamBytes: wan.value?.sentBytes },
    // What the router sends on its LAN is the terminals' downstream.
    { name: 'LAN', downstreamBytes: lan.value?.sentBytes, upstreamBytes: lan.value?.receivedBytes },
  ]
  const refresh = () =>
    device.run(recountFlow, undefined).finally(() => Promise.all([wan, lan, counts].map((source) => source.refresh())))

  return (
    <Stack {...props}>
      <Card
        title={t.title()}
        description={t.description()}
        actions={
          <ActionButton resource={recountFlow} harmless run={refresh}>
            {t.refresh()}
          </ActionButton>
        }
      >
        <Loaded state={wan}>{() => <VolumeTable label={t.title()} heading={t.interface()} rows={totals} />}</Loaded>
      </Card>
      {counts.error?.kind !== 'unsupported' && (
        <Loaded state={counts}>
          {({ ports, days, log }) => (
            <>
              {ports && (
                <Card title={t.ports()}>
                  <VolumeTable label={t.ports()} heading={t.interface()} rows={ports} />
                </Card>
              )}
              {MAY_KEEP_FLOW_HISTORY && days && (
                <Card title={t.days()}>
                  <VolumeTable label={t.days()} heading={t.date()} rows={days} />
                </Card>
              )}
              {MAY_KEEP_FLOW_HISTORY && log && (
                <Card title={t.log()}>
                  <TextLog label={t.log()} name="flow" text={log} />
                </Card>
              )}
            </>
          )}
        </Loaded>
      )}
    </Stack>
  )
}
