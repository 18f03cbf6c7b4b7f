import type { ReactNode } from 'react'
import type { Proposal } from '../../device/warnings'
import type { Confirmation } from '../../ui/confirm-dialog'

/** What a form or a list shows of the checks on its resource. */
export interface Review {
  /** The one question before a change: the form's own, with every warning added. */
  question(proposal: Proposal, own?: Confirmation | false): Promise<Confirmation | false | undefined>
  /** Says which stored entries have no effect, and why. */
  readonly marks?: ReactNode
  /** The badge of such a row. */
  badgeOf?(row: { id: string }): ReactNode
}
