import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Proposal } from '../device/warnings'
import { type Confirmation, ConfirmDialog } from '../ui/confirm-dialog'
import type { Review } from './warnings/review'

/** Runs `then` at once, or after the user has confirmed. A review adds what the proposal would cause. */
export type Ask = (confirmation: Confirmation | false | undefined, then: () => unknown, proposal?: Proposal) => void

/** A function that asks, the dialog to render, and whether the action is being prepared. */
export function useConfirm(review?: Review): [Ask, ReactNode, boolean] {
  const [question, setQuestion] = useState<readonly [Confirmation, () => unknown]>()
  const [preparing, setPreparing] = useState(false)
  // Someone who has left meanwhile has not agreed to anything.
  const isShown = useRef(false)
  useEffect(() => {
    isShown.current = true
    return () => {
      isShown.current = false
    }
  }, [])

  function prepare<Result>(steps: Promise<Result>): Promise<Result> {
    setPreparing(true)
    return steps.finally(() => setPreparing(false))
  }

  const ask: Ask = async (own, then, proposal) => {
    if (preparing) return
    const isReviewed = review && proposal
    const confirmation = isReviewed ? await prepare(review.question(proposal, own)) : own
    if (confirmation) setQuestion([confirmation, then])
    else if (!isReviewed || isShown.current) then()
  }

  const close = () => setQuestion(undefined)
  function confirm([{ carryOut }, then]: NonNullable<typeof question>) {
    close()
    return carryOut ? prepare(carryOut(then)) : then()
  }

  return [
    ask,
    question && <ConfirmDialog {...question[0]} onCancel={close} onConfirm={() => confirm(question)} />,
    preparing,
  ]
}
