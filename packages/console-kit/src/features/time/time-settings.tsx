import type { ReactNode } from 'react'
import { useResource } from '../../hooks/use-resource'
import type { StyleProps } from '../../ui/class-names'
import { Stack } from '../../ui/layout'
import { timedRestart } from '../timed-restart/model'
import { TimedRestartSettings } from '../timed-restart/timed-restart-settings'
import { NtpSettings } from './ntp-settings'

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
