import { useMemo } from 'react'
import { checksAround, checksOn } from '../../device/warnings'
import { useDevice } from '../../hooks/use-device'
import { useHost } from '../../host/host'
import { useMessages } from '../../i18n/use-messages'
import type { Warning } from '../../model/check'
import type { Resource, Source } from '../../model/resource'
import { checksOf, previewChange } from '../../stock/warnings'
import { Badge } from '../../ui/badge'
import { Stack } from '../../ui/layout'
import { Notice } from '../../ui/notice'
import { messages } from './messages/en'
import type { Review } from './review'
import { MAY_MEND } from './rule-screens'
import { useMarks } from './use-marks'
import { isMove, useMends } from './use-mends'
import { WarningList } from './warning-list'

const useMendsIfAny = MAY_MEND ? useMends : () => undefined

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
  const around = useMemo(() => checksAround(checksOf(device), resource), [device, resource])
  // A router that does not answer is not asked for the dependants too.
  const isLoaded = !!device.state(resource as Source).value
  const shown = useMemo(() => {
    const own = checksOn(around, resource)
    return (isLoaded && own.some(({ showsDependants }) => showsDependants) ? around : own).filter(({ judge }) => judge)
  }, [around, resource, isLoaded])
  const isOwn = (warning: Warning) => warning.resource.id === resource.id
  const marks = useMarks(shown).filter((warning) => isOwn(warning) || isMove(warning))
  const mends = useMendsIfAny(resource, marks)
  if (!around.length) return undefined

  return {
    async question(proposal, own) {
      mends?.reset()
      const found = await previewChange(device, resource, { ...proposal, endpoint })
      // What is being saved needs no mend: the user can change it.
      const warnings = found.flatMap((warning) =>
        warning.markOnly ? [] : { ...warning, mend: !isOwn(warning) && mends?.mayMend(warning) && warning.mend },
      )
      // Without a sign-in the save cannot succeed, and says so itself.
      if (!warnings.length || device.session.get() !== 'signed-in') return own
      const { choice, carryOut } = mends?.offerFor(warnings) ?? {}
      return {
        action: own ? own.action : t.apply(),
        carryOut,
        text: (
          <Stack>
            {own && <div>{own.text}</div>}
            <WarningList warnings={warnings} about={resource} />
            {choice}
          </Stack>
        ),
      }
    },
    badgeOf: ({ id }) => marks.some(({ row }) => row?.id === id) && <Badge tone="warning">{t.notInForce()}</Badge>,
    marks: MAY_MEND
      ? mends?.notice
      : marks.length > 0 && (
          <Notice tone="warning">
            <WarningList warnings={marks} about={resource} />
          </Notice>
        ),
  }
}
