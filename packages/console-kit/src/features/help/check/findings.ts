/** What the check looks at, from the router outwards and then at home. */
export type StepId =
  | 'cable'
  | 'sim'
  | 'signal'
  | 'address'
  | 'gateway'
  | 'dns'
  | 'quality'
  | 'channel'
  | 'limits'
  | 'blacklist'
  | 'parental'
  | 'acl'
  | 'filter'

/** These leave every terminal without internet. The one that explains the others comes first. */
export const OUTAGES = [
  'no-login',
  'no-address',
  'no-signal',
  'no-cable',
  'no-sim',
  'no-gateway',
  'no-answer',
  'no-dns',
  'all-blocked',
] as const

/** The internet works, but badly or not for everyone. In the same order. */
export const HINDRANCES = ['weak-signal', 'loss', 'delay', 'blocked', 'limited', 'crowded', 'restricted'] as const

/** What a step can find wrong. */
export type Fault = (typeof OUTAGES)[number] | (typeof HINDRANCES)[number]

/** The result of one step. One without a `fault` has passed, unless it `isUnchecked`. */
export interface CheckStep {
  readonly id: StepId
  /** The router, the image or the user's role could not tell. */
  readonly isUnchecked?: boolean
  readonly fault?: Fault
  /** The screen on which the fault is mended. */
  readonly route?: string
  /** The addresses or MACs of the terminals that a rule holds back. */
  readonly terminals?: readonly string[]
  readonly lossPercent?: number
  readonly delayMs?: number
  /** The WiFi channel with the least disturbance. */
  readonly quietest?: number
}

/** What `checkInternet` has found. */
export interface InternetCheck {
  /** The fault that matters most. `unknown` is no fault, but no answer from the internet to prove it either. */
  readonly verdict: Fault | 'fine' | 'unknown'
  /** As in `topology`. */
  readonly uplink?: string
  /** An uplink that is not in use has no steps while another works. */
  readonly steps: readonly CheckStep[]
}

export const isOutage = (verdict?: string): boolean => OUTAGES.some((fault) => fault === verdict)

/** A step that has passed, failed, or, if that is not known, was not checked. */
export function judge(id: StepId, hasPassed: boolean | undefined, fault: Fault, route?: string): CheckStep {
  if (hasPassed === undefined) return { id, isUnchecked: true }
  return hasPassed ? { id } : { id, fault, route }
}

/** Whatever fails is not known. */
export const orUnknown = <Value>(asking: Promise<Value>): Promise<Value | undefined> => asking.catch(() => undefined)
