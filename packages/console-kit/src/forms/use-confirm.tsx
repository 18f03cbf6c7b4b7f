import { type ReactNode, useState } from 'react'
import { type Confirmation, ConfirmDialog } from '../ui/confirm-dialog'

/** Runs `then` at once, or after the user has confirmed. */
export type Ask = (confirmation: Confirmation | false | undefined, then: () => unknown) => void

/** A function that asks, and the dialog to render. */
export function useConfirm(): [Ask, ReactNode] {
  const [question, setQuestion] = useState<readonly [Confirmation, () => unknown]>()
  const close = () => setQuestion(undefined)
  return [
    (confirmation, then) => (confirmation ? setQuestion([confirmation, then]) : then()),
    question && (
      <ConfirmDialog
        {...question[0]}
        onCancel={close}
        onConfirm={() => {
          close()
          question[1]()
        }}
      />
    ),
  ]
}
