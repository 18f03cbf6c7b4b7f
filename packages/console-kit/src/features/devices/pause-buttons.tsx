import type { ReactNode } from 'react'
import { ActionResult } from '../../forms/action-result'
import { useAction } from '../../hooks/use-action'
import { useMayChange } from '../../hooks/use-can'
import { useDevice } from '../../hooks/use-device'
import { useMessages } from '../../i18n/use-messages'
import { Button, type ButtonProps } from '../../ui/button'
import { Note } from '../../ui/layout'
import { staticLeases } from '../dhcp/model'

import { macBlacklist } from '../mac-blacklist/model'
import * as styles from './devices.css'
import type { JobProps } from './job-form'
import { reserve, setPaused } from './jobs'
import { messages } from './messages/en'
import { pauseFor } from './model'

const MORNING_HOUR = 7

/** By the browser's clock: the owner's morning, whatever zone the router is in. */
function secondsUntilMorning(): number {
  const morning = new Date()
  if (morning.getHours() >= MORNING_HOUR) morning.setDate(morning.getDate() + 1)
  return Math.ceil((morning.setHours(MORNING_HOUR, 0, 0, 0) - Date.now()) / 1000)
}

/** Takes a device off the internet, for good or for a while, or lets it back on. */
export function PauseButtons({ terminal, household }: Omit<JobProps, 'onDone'>): ReactNode {
  const t = useMessages(messages)
  const router = useDevice()
  const mayPause = useMayChange(macBlacklist)
  const mayTime = useMayChange(pauseFor) && household.pauses
  const mayReserve = useMayChange(staticLeases)
  const action = useAction((job: () => unknown) => job())
  const { mac } = terminal

  async function pause() {
    // Such a router forgets a blocked terminal's name, unless a reservation holds it. The pause matters more.
    if (!household.names && terminal.hostName && mayReserve) await reserve(router, terminal).catch(() => {})
    await setPaused(router, mac, true)
  }

  const button = (label: string, job: () => unknown, tone?: ButtonProps['tone']) => (
    <Button className={styles.pause} tone={tone} busy={action.status === 'running'} onClick={() => action.run(job)}>
      {label}
    </Button>
  )
  const timed = (label: string, seconds: () => number) =>
    mayTime && !terminal.isPaused && button(label, () => router.run(pauseFor, { mac, seconds: seconds() }))

  if (!mayPause || !household.blacklist) return null
  return (
    <>
      <div className={styles.pauses}>
        {terminal.isPaused
          ? button(t.resume(), () => setPaused(router, mac, false), 'primary')
          : button(t.pause(), pause, 'primary')}
        {timed(t.forAnHour(), () => 3600)}
        {timed(t.untilMorning(), secondsUntilMorning)}
      </div>
      {!router.rollsBack && !terminal.isPaused && <Note>{t.ownDevice()}</Note>}
      <ActionResult action={action} success={false} />
    </>
  )
}
