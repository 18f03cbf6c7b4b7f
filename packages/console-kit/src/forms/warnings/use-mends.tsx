import { type ReactNode, useState } from 'react'
import { mendWarnings } from '../../device/mend'
import { useAction } from '../../hooks/use-action'
import { useAccess } from '../../hooks/use-can'
import { useDevice } from '../../hooks/use-device'
import { mayChange } from '../../host/access'
import { useMessages } from '../../i18n/use-messages'
import type { Warning } from '../../model/check'
import type { Resource } from '../../model/resource'
import { Button } from '../../ui/button'
import { Notice } from '../../ui/notice'
import { ErrorNotice } from '../errors/error-notice'
import { SwitchField } from '../fields/switch-field'
import { messages } from './messages/en'
import { WarningList } from './warning-list'

function MoveAlong({ onChange }: { onChange(wanted: boolean): void }): ReactNode {
  const t = useMessages(messages)
  const [wanted, setWanted] = useState(true)
  function change(next: boolean) {
    setWanted(next)
    onChange(next)
  }
  return <SwitchField label={t.moveAlong()} value={wanted} onChange={change} />
}

/** A mend that changes the entry itself, as when it follows the LAN. */
export const isMove = ({ mend, markOnly }: Warning): boolean => !!mend && !markOnly

interface Mends {
  /** The marks, with the offer to mend them. */
  notice: ReactNode
  /** What a question about a save offers for these warnings, and how it then saves. */
  offerFor(warnings: readonly Warning[]): { choice: ReactNode; carryOut(save: () => unknown): Promise<unknown> }
  mayMend(warning: Warning): boolean
  reset(): void
}

/** Mends what checks have found: the `marks` of a resource by a button, and other entries along with its save. */
export function useMends(resource: Resource, marks: readonly Warning[]): Mends {
  const t = useMessages(messages)
  const device = useDevice()
  const access = useAccess()
  const mayMend = (warning: Warning) => mayChange(access, warning.resource)
  // What was changed on the way to a save that has not succeeded.
  const [moved, setMoved] = useState<readonly Warning[]>([])
  const mending = useAction(async ([warnings, save]: readonly [readonly Warning[], (() => unknown)?]) => {
    let isSaved = true
    async function saveAndNote() {
      isSaved = (await save?.()) !== false
      return isSaved
    }
    await mendWarnings(
      device,
      warnings,
      save && saveAndNote,
      (warning) => save && setMoved((done) => [...done, { ...warning, text: t.moved() }]),
    )
    if (isSaved) setMoved([])
  })

  // Half way through a move, the marks would offer to move everything back.
  const listed = moved.length ? moved : marks
  const moves = marks.filter(isMove)
  const offers = moves.length ? moves : marks.filter(({ mend }) => mend).slice(0, 1)
  const offer = offers.length > 0 && !moved.length && offers.every(mayMend) && (
    <Button onClick={() => mending.run([offers])}>{moves.length ? t.moveAlong() : t.turnOn()}</Button>
  )

  return {
    mayMend,
    reset() {
      setMoved([])
      mending.reset()
    },
    offerFor(warnings) {
      const mendable = warnings.filter(({ mend }) => mend)
      let wantsMends = true
      function choose(wanted: boolean) {
        wantsMends = wanted
      }
      return {
        choice: mendable.length > 0 && <MoveAlong onChange={choose} />,
        carryOut: (save) => mending.run([wantsMends ? mendable : [], save]),
      }
    },
    notice: (
      <>
        {listed.length > 0 && mending.status !== 'running' && (
          <Notice tone="warning" action={offer}>
            <WarningList warnings={listed} about={resource} />
          </Notice>
        )}
        {mending.error && <ErrorNotice error={mending.error} />}
      </>
    ),
  }
}
