import { sections } from 'virtual:brand'
import { RollbackCountdown, useDevice, useLacks, useStore } from '@router/console-kit'
import { type ReactNode, useEffect } from 'react'
import * as styles from './backend-notices.css'
import { menuState } from './state/menu'

/** For each page, the ids of the resources that it cannot do without. */
type Needs = readonly (readonly string[])[]

// As a popover, the countdown stands above the dialog that the save came from. The outcome's button would be inert there.
const raise = (element: HTMLElement | null): void => element?.showPopover?.()

/** For a back end that finds out what its router lacks and applies with a rollback: a shorter menu, and the countdown. */
export function BackendNotices({ needs }: { needs: Needs }): ReactNode {
  const { file } = useStore(menuState)
  const device = useDevice()
  const unconfirmed = useStore(device.unconfirmed)
  const outcome = useStore(device.changeOutcome)
  const lacking = useLacks(needs.flat())

  useEffect(() => {
    const unmet = sections
      .flatMap(([, , tabs]) => tabs)
      .filter(
        ([, , page, group = '', flag = '']) =>
          needs[page]?.some((id) => lacking.includes(id)) && file && file[group]?.[flag] !== 0,
      )
    if (!unmet.length) return
    const narrowed = { ...file }
    for (const [, , , group = '', flag = ''] of unmet) narrowed[group] = { ...narrowed[group], [flag]: 0 }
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
