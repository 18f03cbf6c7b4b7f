import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import { timedRestart } from '../../model/timed-restart'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { NtpSettings } from './ntp-settings'
import { TimedRestartSettings } from './timed-restart-settings'

/** `NtpSettings`, and `TimedRestartSettings` if the router has a restart schedule. */
export function TimeSettings(props: StyleProps): ReactNode {
  const { error } = useResource(timedRestart)
  return (
    <Stack {...props}>
      <NtpSettings />
      {error?.kind !== 'unsupported' && <TimedRestartSettings />}
    </Stack>
  )
}
