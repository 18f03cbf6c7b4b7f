import { type ReactNode, useEffect, useState } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { EnabledBadge, StateBadge } from '../../forms/state-badges'
import { useDevice } from '../../hooks/use-device'
import { useResource } from '../../hooks/use-resource'
import { HAS_WATCHCAT } from '../../host/brand-options'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { Facts } from '../../ui/facts'
import { runDiagnostic } from '../diagnostics/model'
import { systemLog } from '../system-log/model'
import { messages } from './messages/en'
import { lastActionIn, type Watchdog } from './model'
import { ProcessBadge } from './process-badge'

/** Has the router ping a host once the page opens. */
function HostBadge({ host }: { host: string }): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const [answers, setAnswers] = useState<boolean | null>()
  useEffect(() => {
    device.run(runDiagnostic, { host, tool: 'ping', ipVersion: 4 }).then(
      (output) => setAnswers(/ttl=/i.test(output)),
      () => setAnswers(null),
    )
  }, [device, host])
  return answers === undefined ? '…' : <StateBadge state={answers} on={t.answers()} off={t.silent()} />
}

/** What is known of the watchdog: whether it is armed, whether its hosts answer, and its last action in the log. */
export function WatchdogStatus({ action, primaryHost, secondaryHost }: Partial<Watchdog>): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const log = useResource(systemLog).value
  const last = lastActionIn(log)
  const hosts = [...new Set([primaryHost, secondaryHost])].flatMap((host) => host || [])
  const enabled = action && action !== 'none'
  return (
    <Card
      title={label.status()}
      actions={HAS_WATCHCAT && enabled ? <ProcessBadge /> : <EnabledBadge value={{ enabled }} />}
    >
      <Facts
        items={[
          ...hosts.map((host) => [host, <HostBadge key={host} host={host} />] as const),
          [t.lastAction(), last ? `${last.date ?? ''} ${last.text}` : log ? label.none() : label.unknown()],
        ]}
      />
    </Card>
  )
}
