import type { Backend, Source } from '@router/console-kit/device'

/** `untested`: the screen only sends commands, which a check never does. */
export type Verdict = 'fine' | 'fields missing' | 'needs package' | 'unsupported' | 'failed' | 'untested'

/** What a check needs to know about one back end. */
export interface Inspector {
  /** Where it signs in. */
  url: string
  backend: Backend
  /** Notes the shape of a reply. */
  record(url: string, body: unknown, reply: unknown): void
  /** What a report calls the request behind a resource. */
  labelOf(resource: Source): string
  /** The fields that a read did not bring. */
  missingIn(resource: Source, value: unknown): string[]
  /** What to try when the web server answers, but the device's API does not. */
  advice: string
}

/** Each reply by operation, with every value replaced by its type. */
export type Shapes = Record<string, unknown>
