import type { ReactNode } from 'react'
import { messages as labels } from '../../forms/labels/messages/en'
import { StateBadge, unlessFailing } from '../../forms/state-badges'
import { messages as warnings } from '../../forms/warnings/messages/en'
import { useResource } from '../../hooks/use-resource'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'
import { watchdogProcess } from './model'

/** For a watchdog that is set to act: whether it runs and how long it waits, as far as the router tells. */
export function ProcessBadge(): ReactNode {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const warning = useMessages(warnings)
  const state = useResource(watchdogProcess)
  const { isRunning = true, actsAfterSeconds } = state.value ?? {}
  const on = actsAfterSeconds ? t.actsAfter({ minutes: Math.ceil(actsAfterSeconds / 60) }) : label.on()
  return (
    (state.value || state.error) && (
      <StateBadge state={unlessFailing(state, isRunning)} on={on} off={warning.notInForce()} />
    )
  )
}
