import type { Problems } from '../model/problem'

/**
 * Why a request failed. The set is open.
 *
 * - `unauthorized`: the sign-in has ended. `unreachable`: no answer. `malformed`: an answer that makes no sense.
 * - `rejected`: the router refused. `invalid`: the input was refused before sending. `unsupported`: it lacks this.
 * - `interrupted`: the outcome is unknown. `cancelled`: the caller gave up.
 * - `not-saved`: the router kept other values. `conflict`: they changed meanwhile. `rolled-back`: it undid the change.
 */
export type ErrorKind =
  | 'unauthorized'
  | 'unreachable'
  | 'malformed'
  | 'rejected'
  | 'invalid'
  | 'unsupported'
  | 'interrupted'
  | 'cancelled'
  | 'not-saved'
  | 'conflict'
  | 'rolled-back'
  | (string & {})

/** What is known about a failure. */
export interface ErrorDetails {
  /** The back end's name for what was asked. */
  readonly operation?: string
  /** The router's own code. */
  readonly code?: string
  /** What is wrong with which field. */
  readonly problems?: Problems
}

/** The one error of devices and back ends. It never holds a URL, a token or a password. */
export class DeviceError extends Error implements ErrorDetails {
  override name = 'DeviceError'
  declare readonly kind: ErrorKind
  declare readonly operation?: string
  declare readonly code?: string
  declare readonly problems?: Problems

  constructor(kind: ErrorKind, { operation, code, problems }: ErrorDetails = {}) {
    const fields = Object.entries(problems ?? {}).map(([field, problem]) => `${field}: ${problem?.code}`)
    super([kind, operation, code && `code ${code}`, ...fields].filter(Boolean).join(', '))
    Object.assign(this, { kind, operation, code, problems })
  }
}

/** Whatever was thrown, as a `DeviceError`. Anything foreign is a fault in code, and stays as the cause. */
export const toDeviceError = (thrown: unknown): DeviceError =>
  // A binding may come from another copy of this module.
  (thrown as Error | undefined)?.name === 'DeviceError'
    ? (thrown as DeviceError)
    : Object.assign(new DeviceError('failed'), { cause: thrown })

/** Whether the router may have acted although the request failed. */
export const isLostReply = ({ kind }: DeviceError): boolean => kind === 'unreachable' || kind === 'malformed'

/** Runs a read that a router may lack. `tolerated` is one more kind of error to take that way. */
export const ifSupported = <Result>(read: Promise<Result>, tolerated = 'unsupported'): Promise<Result | undefined> =>
  read.catch((error) => {
    if (['unsupported', 'rejected', tolerated].includes(error?.kind)) return undefined
    throw error
  })
