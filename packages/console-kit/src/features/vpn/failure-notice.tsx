import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import type { Reading } from '../../model/resource'
import { Notice } from '../../ui/notice'
import type { TunnelFailure, TunnelStatus } from '../tunnel/model'
import { messages } from './messages/en'

/** Why a tunnel does not come up, with the router's own words in small print. */
export function FailureNotice({ status }: { status: Reading<TunnelStatus> }): ReactNode {
  const t = useMessages(messages)
  const { failure, logLine } = useResource(status).value ?? {}
  const causes: Record<TunnelFailure, string> = {
    login: t.badLogin(),
    passphrase: t.badPassphrase(),
    unreachable: t.unreachable(),
    expired: t.expired(),
    untrusted: t.untrusted(),
    encryption: t.noCipher(),
    'needs-restart': t.needsRestart(),
    stopped: t.stopped(),
  }
  return (
    failure && (
      <Notice tone="danger" smallPrint={logLine}>
        {causes[failure]}
      </Notice>
    )
  )
}
