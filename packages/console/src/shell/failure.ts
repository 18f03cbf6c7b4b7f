import type { DeviceError } from '@router/console-kit/device'
import type { ShellSite } from './sites'

/** Why a router failed, for people and for scripts. */
export interface Failure extends Pick<DeviceError, 'kind' | 'operation' | 'code' | 'problems'> {
  readonly message: string
}

const SENTENCES: Readonly<Record<string, string>> = {
  unreachable: 'No answer.',
  malformed: 'The answer makes no sense.',
  unauthorized: 'The sign-in has ended.',
  refused: 'The user name or the password was refused.',
  rejected: 'The router refused.',
  invalid: 'A value cannot work on this router.',
  unsupported: 'This router does not have it.',
  interrupted: 'The outcome is unknown. Run diff to see it.',
  cancelled: 'Stopped.',
  'not-saved': 'The router kept another value.',
  conflict: 'The router has changed since the plan. Run the command again.',
  'rolled-back': 'The router undid the change.',
}

export function failureOf(error: DeviceError, site: ShellSite, isRefused = false): Failure {
  const { operation, code, problems, cause } = error
  const kind = isRefused ? 'refused' : error.kind
  const sentence = SENTENCES[kind] ?? (cause instanceof Error ? cause.message : 'It failed.')
  const hasNoReply = kind === 'unreachable' || kind === 'malformed'
  const detail = hasNoReply ? site.advice() : (operation || problems) && `(${error.message})`
  return { kind, operation, code, problems, message: [sentence, detail].filter(Boolean).join(' ') }
}
