import type { UnconfirmedChange, Vital } from '../../device/backend'
import type { Answer, UbusCall } from './ubus'
import type { ConfigName, Configs } from './uci'

/** Something that works, with its name where a router has several. */
export type Working = readonly [vital: Vital, name?: string]

/**
 * What other pages must know of a pending change, as rpcd tells nobody. It lies in the router's memory, where it
 * outlives a reload and a sign-out. Times are the router's uptime, in seconds.
 */
export interface ChangeNote extends Pick<UnconfirmedChange, 'from' | 'to'> {
  readonly id: string
  /** Of the session that made the change. */
  readonly signInId?: string
  readonly appliedAt: number
  readonly endsAt: number
  /** The reload must have broken what it will break before a confirmation counts. */
  readonly holdOffSeconds: number
  /** A firewall lets an open connection go on, so only a new one shows that the router can be reached. */
  readonly needsNewConnection?: boolean
  /** When another page last used a connection that may be an old one. */
  readonly heardAt?: number
  /** What must work before the change is confirmed, and what did not. */
  readonly expected?: readonly Working[]
  readonly failed?: Vital
  /** The interface of a station, which must have joined its network by then. */
  readonly joins?: string
  readonly configs: readonly ConfigName[]
  /** Fingerprints of those files. */
  readonly before: number
  readonly after: number
}

export const NOTE_PATH = '/tmp/console-change.json'

export const READ_NOTE: UbusCall = ['file', 'read', { path: NOTE_PATH }]
export const REMOVE_NOTE: UbusCall = ['file', 'remove', { path: NOTE_PATH }]

export const writeNoteCall = (note: ChangeNote): UbusCall => [
  'file',
  'write',
  { path: NOTE_PATH, data: JSON.stringify(note) },
]

/** The text of a file that was read, or nothing. */
export const fileTextOf = (answer: Answer | undefined): string => (answer?.data as { data?: string })?.data ?? ''

export function noteIn(answer: Answer | undefined): ChangeNote | undefined {
  try {
    return JSON.parse(fileTextOf(answer))
  } catch {
    return undefined
  }
}

/** Tells two states of some files apart. It leaves out what an apply changes by itself: names and the options' order. */
export function fingerprintOf(configs: Configs, names: readonly ConfigName[]): number {
  const text = JSON.stringify(
    names.flatMap((name) => configs[name] ?? []).map(({ type, options }) => [type, Object.entries(options).sort()]),
  )
  return [...text].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) | 0, 0)
}
