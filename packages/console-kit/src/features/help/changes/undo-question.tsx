import { type ReactNode, useEffect } from 'react'
import { ActionResult } from '../../../forms/action-result'
import { useConfirm } from '../../../forms/use-confirm'
import { useReview } from '../../../forms/warnings/use-review'
import { useAction } from '../../../hooks/use-action'
import { useDevice } from '../../../hooks/use-device'
import { useMessages } from '../../../i18n/use-messages'
import { Stack } from '../../../ui/layout'
import { messages as lanMessages } from '../../lan/messages/en'
import { messages } from '../messages/en'
import type { Saveable } from '../subjects'
import type { SavedChange } from './saved-change'
import { planUndo, type Undo } from './undo'

interface UndoQuestionProps {
  resource: Saveable
  change: SavedChange
  /** What the Undo will do. */
  children: ReactNode
  onUndone(): void
}

/** As it mounts, it looks whether the value still stands, asks with the warnings of any save, and takes the change back. */
export function UndoQuestion({ resource, change, children, onUndone }: UndoQuestionProps): ReactNode {
  const t = useMessages(messages)
  const lan = useMessages(lanMessages)
  const device = useDevice()
  const [ask, dialog] = useConfirm(useReview(resource))
  const saving = useAction((undo: Undo, options) => undo.run(options).then(onUndone))
  const planning = useAction(async () => {
    const undo = await planUndo(device, resource, change)
    const text = (
      <Stack>
        {children}
        {undo.isDisruptive && lan.warning()}
      </Stack>
    )
    await ask({ action: t.undo(), text }, () => saving.run(undo), undo.proposal)
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: each click mounts it anew
  useEffect(() => void planning.run(), [])

  return (
    <>
      <ActionResult
        action={planning.status === 'done' ? saving : planning}
        success={false}
        failure={({ kind }) => (kind === 'conflict' ? t.moved() : undefined)}
      />
      {dialog}
    </>
  )
}
