import { type ReactNode, useEffect } from 'react'
import { useCommand } from '../../../hooks/use-command'
import { useResource } from '../../../hooks/use-resource'
import { useHost } from '../../../host/host'
import { useMessages } from '../../../i18n/use-messages'
import { modemLinks, topology } from '../../../model/interfaces'
import { Button } from '../../../ui/button'
import { messages as uiMessages } from '../../../ui/messages/en'
import { Notice } from '../../../ui/notice'
import { messages as homeMessages } from '../../dashboard/messages/en'
import { useUplink } from '../../dashboard/uplink'
import { runDiagnostic } from '../../diagnostics/model'
import { messages } from '../messages/en'
import { useRights } from '../use-rights'

// It answers a ping, in China too.
const USUAL_TARGET = 'bing.com'
const POLL_MS = 3000

/** Follows the uplink and, once there is one, has the router ping a name on the internet. */
export function InternetTest(): ReactNode {
  const t = useMessages(messages)
  const ui = useMessages(uiMessages)
  const home = useMessages(homeMessages)
  const { kind, online, modems } = useUplink()
  // Someone is about to plug in a cable.
  useResource(topology, POLL_MS)
  useResource(modems.length > 0 && !online && modemLinks, POLL_MS)
  const host = useHost().suggestedDomains?.[0] ?? USUAL_TARGET
  const { mayEdit } = useRights()
  const mayPing = mayEdit(runDiagnostic, '/utils/diagnostics') || mayEdit(runDiagnostic, '/utils/help')
  const ping = useCommand(runDiagnostic)
  const test = () => online && mayPing && ping.run({ host, tool: 'ping', ipVersion: 4 })
  // biome-ignore lint/correctness/useExhaustiveDependencies: each uplink is tested once
  useEffect(() => void test(), [kind, online])

  if (online === false) return <Notice tone="warning">{t.offline()}</Notice>
  if (!online || (mayPing && !ping.error && ping.status !== 'done')) return <Notice>{t.testing()}</Notice>
  const way = { ethernet: home.cable(), cellular: home.cellular() }[`${kind}`] ?? kind
  // Without a test, all that is known is that the router has an uplink.
  if (ping.result === undefined) return <Notice>{`${home.online()} · ${way}`}</Notice>
  return ping.result.includes('bytes from') ? (
    <Notice tone="good">{`${t.works()} · ${way}`}</Notice>
  ) : (
    <Notice tone="warning" smallPrint={`ping ${host}`} action={<Button onClick={test}>{ui.retry()}</Button>}>
      {home.noRoute()}
    </Notice>
  )
}
