import { RollbackCountdown, useDevice, useLacks, useStore } from '@router/console-kit'
import { type ReactNode, useEffect } from 'react'
import * as styles from './backend-notices.css'
import { menuState } from './state/menu'

/** A flag of the menu file, and a resource that its screen cannot do without. */
type Need = readonly [group: string, flag: string, id: string]

// As a popover, the countdown stands above the dialog that the save came from. The outcome's button would be inert there.
const raise = (element: HTMLElement | null): void => element?.showPopover?.()

/** For a back end that finds out what its router lacks and applies with a rollback: a shorter menu, and the countdown. */
export function BackendNotices({ needs }: { needs: readonly Need[] }): ReactNode {
  const { file } = useStore(menuState)
  const device = useDevice()
  const unconfirmed = useStore(device.unconfirmed)
  const outcome = useStore(device.changeOutcome)
  const lacking = useLacks(needs.map(([, , id]) => id))

  useEffect(() => {
    const unmet = needs.filter(([group, flag, id]) => lacking.includes(id) && file && file[group]?.[flag] !== 0)
    if (!unmet.length) return
    const narrowed = { ...file }
    for (const [group, flag] of unmet) narrowed[group] = { ...narrowed[group], [flag]: 0 }
    menuState.set({ file: narrowed })
  }, [needs, file, lacking])

  return (
    (unconfirmed || outcome) && (
      <div ref={unconfirmed && raise} className={styles.countdown} popover={unconfirmed && 'manual'}>
        <RollbackCountdown />
      </div>
    )
  )
}
