import type { Problems } from '../model/problem'

/** One field, from old to new. A new row has no `from`, a removed one no `to`, and a secret has neither. */
export interface FieldChange {
  readonly field: string
  readonly from?: unknown
  readonly to?: unknown
  readonly secret?: boolean
}

/** One write to the router. */
export interface PlanStep {
  /** The resource's id. */
  readonly resource: string
  /** `update` is for settings, and the others are for rows. */
  readonly action: 'update' | 'add' | 'edit' | 'remove'
  /** What tells the row from the others, such as its name. */
  readonly row?: string
  readonly changes: readonly FieldChange[]
  /** It may cut off whoever applies it, so it comes after the others. */
  readonly disruptive: boolean
}

/** Something that a config asks for, and a plan leaves out. */
export interface Skipped {
  readonly resource: string
  /** With a `row` or a `field`, only that is left out. Otherwise the whole resource is. */
  readonly row?: string
  readonly field?: string
  /**
   * - `unsupported`: the router lacks it. `inapplicable`: another setting leaves it without effect.
   * - `invalid`: a value cannot work on this router. `full`: the list has no room.
   * - `order`: the rows act in another order than the config's, and only `prune` can move them.
   */
  readonly reason: 'unsupported' | 'inapplicable' | 'invalid' | 'full' | 'order'
  /** For `invalid`: what is wrong with which field. */
  readonly problems?: Problems
}

/** What a check finds in the router as the plan would leave it, and did not find before. */
export interface PlanWarning {
  readonly resource: string
  readonly code: string
  readonly row?: string
  /** The value at fault. */
  readonly subject?: string
  /** The sentence for a code of your own. */
  readonly text?: string
}

/** What it takes to bring one router to a config. Its JSON holds no secret, so it can be logged or sent to a page. */
export interface Plan {
  /** In the order of applying. */
  readonly steps: readonly PlanStep[]
  readonly warnings: readonly PlanWarning[]
  readonly skipped: readonly Skipped[]
  /** Nothing differs but what the router lacks, or what has no effect. */
  readonly inSync: boolean
  /** The router's LAN address before and after, if the plan changes it. */
  readonly move?: { readonly from: string; readonly to: string }
}
