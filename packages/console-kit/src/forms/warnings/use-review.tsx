import { type ReactNode, useMemo, useState } from 'react'
import { mendWarnings } from '../../device/mend'
import { checksAround, checksOn } from '../../device/warnings'
import { useAction } from '../../hooks/use-action'
import { useAccess } from '../../hooks/use-can'
import { useDevice } from '../../hooks/use-device'
import { mayChange } from '../../host/access'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { Warning } from '../../model/check'
import type { Resource, Source } from '../../model/resource'
import { checksOf, previewChange } from '../../stock/warnings'
import { Badge } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { ErrorNotice } from '../errors/error-notice'
import { SwitchField } from '../fields/switch-field'
import { messages } from './messages/en'
import type { Review } from './review'
import { useMarks } from './use-marks'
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

/**
 * The questions and marks of a resource, or nothing if no check concerns it. `useSettings` and `useCollection` have it
 * built in.
 *
 * @example
 * const form = useForm({ schema: unmountDisk, review: useReview(unmountDisk), onSubmit })
 */
export function useReview(resource: Resource): Review | undefined {
  const t = useMessages(messages)
  const device = useDevice()
  const { endpoint } = useHost()
  const access = useAccess()
  const mayMend = (warning: Warning) => mayChange(access, warning.resource)
  const around = useMemo(() => checksAround(checksOf(device), resource), [device, resource])
  // A router that does not answer is not asked for the dependants too.
  const isLoaded = !!device.state(resource as Source).value
  const shown = useMemo(() => {
    const own = checksOn(around, resource)
    return (isLoaded && own.some(({ showsDependants }) => showsDependants) ? around : own).filter(({ judge }) => judge)
  }, [around, resource, isLoaded])
  const isOwn = (warning: Warning) => warning.resource.id === resource.id
  const isMove = ({ mend, markOnly }: Warning) => mend && !markOnly
  const marks = useMarks(shown).filter((warning) => isOwn(warning) || isMove(warning))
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
  if (!around.length) return undefined

  // Half way through a move, the marks would offer to move everything back.
  const listed = moved.length ? moved : marks
  const moves = marks.filter(isMove)
  const offers = moves.length ? moves : marks.filter(({ mend }) => mend).slice(0, 1)
  const offer = offers.length > 0 && !moved.length && offers.every(mayMend) && (
    <Button onClick={() => mending.run([offers])}>{moves.length ? t.moveAlong() : t.turnOn()}</Button>
  )

  return {
    async question(proposal, own) {
      setMoved([])
      mending.reset()
      const found = await previewChange(device, resource, { ...proposal, endpoint })
      // What is being saved needs no mend: the user can change it.
      const warnings = found.flatMap((warning) =>
        warning.markOnly ? [] : { ...warning, mend: !isOwn(warning) && mayMend(warning) && warning.mend },
      )
      // Without a sign-in the save cannot succeed, and says so itself.
      if (!warnings.length || device.session.get() !== 'signed-in') return own
      const mendable = warnings.filter(({ mend }) => mend)
      let wantsMends = true
      return {
        action: own ? own.action : t.apply(),
        carryOut: (save) => mending.run([wantsMends ? mendable : [], save]),
        text: (
          <Stack>
            {own && <div>{own.text}</div>}
            <WarningList warnings={warnings} about={resource} />
            {mendable.length > 0 && (
              <MoveAlong
                onChange={(wanted) => {
                  wantsMends = wanted
                }}
              />
            )}
          </Stack>
        ),
      }
    },
    badgeOf: ({ id }) => marks.some(({ row }) => row?.id === id) && <Badge tone="warning">{t.notInForce()}</Badge>,
    marks: (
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
