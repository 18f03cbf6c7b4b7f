import { type ReactNode, useState } from 'react'
import { isUnderWay } from '../../device/long-operation'
import { useDevice, useStore } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { Card } from '../../ui/card'
import { HiddenContext } from '../../ui/dialog'
import { type LayoutProps, Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { OperationProgress } from '../restart/operation-progress'
import { OperationResult } from '../restart/operation-result'
import { RollbackCountdown } from '../rollback/rollback-countdown'
import { messages } from './messages/en'
import { SignInForm } from './sign-in-form'

/**
 * Shows a sign-in form until the router is signed in, and its progress while it restarts. When a sign-in expires,
 * the children stay mounted but hidden, so nothing typed is lost.
 *
 * @example
 * <DeviceProvider device={shop}><SignInGate><WifiSettings band="5g" /></SignInGate></DeviceProvider>
 */
export function SignInGate({ className, children }: LayoutProps): ReactNode {
  const t = useMessages(messages)
  const device = useDevice()
  const session = useStore(device.session)
  const operation = useStore(device.operation)
  const busy = isUnderWay(operation)
  const signedIn = session === 'signed-in'
  // Only a deliberate sign-out unmounts the children.
  const wanted = signedIn || (session === 'signed-out' && !operation ? false : undefined)
  const [mounted, setMounted] = useState(signedIn)
  if (wanted !== undefined && wanted !== mounted) setMounted(wanted)

  return (
    <Stack className={className}>
      <OperationResult />
      <RollbackCountdown />
      {busy && <OperationProgress />}
      {!busy && !signedIn && (
        <Card title={t.signIn()}>
          {session !== 'signed-out' && (
            <Notice tone="warning">{session === 'lost' ? t.networkError() : t.expired()}</Notice>
          )}
          <SignInForm />
        </Card>
      )}
      {mounted && (
        <div hidden={busy || !signedIn}>
          <HiddenContext.Provider value={busy || !signedIn}>
            <Stack>{children}</Stack>
          </HiddenContext.Provider>
        </div>
      )}
    </Stack>
  )
}
