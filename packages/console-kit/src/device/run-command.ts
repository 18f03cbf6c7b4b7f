import type { Command, RestartKind, Source } from '../model/resource'
import type { Draft } from '../model/schema'
import { type SystemInfo, systemInfo } from '../model/system'
import type { CallContext, CommandDriver, Progress } from './backend'
import { DeviceError, isLostReply, toDeviceError } from './device-error'
import { cleanInput, readFresh, readRelated, refuseStrayFields, type Values } from './input'
import type { CallOptions } from './link'
import { type Parts, writeAndReadBack } from './read-back'
import { signsInWith } from './sessions'
import { startStopwatch } from './timing'

/** One run of a command, with its clean input. */
interface Run<Input> {
  readonly parts: Parts
  readonly command: Command<Input, unknown>
  readonly value: Input
  readonly options: CallOptions
  send(context: CallContext): Promise<void>
}

/** Sends the command. It gives the error of a lost reply, after which the router may have acted, and throws any other. */
async function deliver<Input>({ parts, options, send }: Run<Input>): Promise<DeviceError | undefined> {
  let uploading = false
  function onProgress(progress: Progress) {
    uploading = progress.phase === 'upload'
    options.onProgress?.(progress)
  }
  try {
    await parts.link.call(send, { ...options, onProgress })
  } catch (thrown) {
    const error = toDeviceError(thrown)
    if (uploading || !isLostReply(error)) throw error
    return error
  }
}

async function runRestart<Input>(run: Run<Input>, kind: RestartKind) {
  const { link, cache, operations } = run.parts
  // A second restart could cut the power to a router that is writing its flash.
  if (link.isWaiting()) throw new DeviceError('interrupted', { operation: run.command.id, code: '-8' })
  // An upgrade is judged by its version. Any other restart must work on a router that can no longer be read.
  const before = await (kind === 'upgrade'
    ? readFresh<SystemInfo>(cache, systemInfo)
    : cache.read<SystemInfo>(systemInfo, true).catch(() => undefined))
  const sinceRead = startStopwatch()
  let sinceRequest = sinceRead
  function onProgress(progress: Progress) {
    sinceRequest = startStopwatch()
    run.options.onProgress?.(progress)
  }
  // A router often goes down before it answers, so the watch decides what happened.
  const lostReply = await deliver({ ...run, options: { ...run.options, onProgress } })
  // Without a reply, the restart counts from the request: it may be over by the time that has timed out.
  const elapsedMs = lostReply ? sinceRequest() : 0
  const { firmwareVersion, uptimeSeconds } = before?.value ?? {}
  operations.begin(
    {
      kind,
      // A restore comes back with the backup's settings, whatever it keeps.
      dropsSettings: kind === 'reset' || (kind === 'upgrade' && (run.value as Values).keepSettings === false),
      previousVersion: firmwareVersion,
      previousUptimeSeconds: uptimeSeconds && uptimeSeconds + Math.floor((sinceRead() - elapsedMs) / 1000),
    },
    elapsedMs,
  )
}

async function runAndReadBack<Input>({ parts, command, value, options, send }: Run<Input>, resource: Source) {
  const { value: before } = await readFresh<never>(parts.cache, resource)
  const isDone = (shown: never, acknowledged: boolean) => command.isDone?.(value, shown, { before, acknowledged })
  await writeAndReadBack<never>(
    parts,
    {
      resource,
      send,
      effectWithinMs: command.effectWithinMs,
      doubtsRefusal: !isDone(before, false),
      verify: (shown, acknowledged) => (isDone(shown, acknowledged) ? undefined : {}),
      conceals: (shown, acknowledged) => isDone(shown, acknowledged) === undefined,
    },
    options,
  )
}

async function runAndSignIn<Input>(run: Run<Input>, password: string) {
  // Even a refusal may be of a copy that the browser sent after the first had changed the password.
  const doubt = await deliver(run).catch((error: DeviceError) =>
    error.kind === 'rejected' ? error : Promise.reject(error),
  )
  // Where something else signs in, there is only the router's word.
  const works = run.parts.backend.signIn ? await signsInWith(run.parts, password) : !doubt || undefined
  if (works) return
  const details = doubt ?? { operation: run.command.id }
  if (works === undefined && doubt?.kind !== 'rejected') throw new DeviceError('interrupted', details)
  throw doubt ?? new DeviceError('not-saved', details)
}

async function runOnItsWord<Input>(run: Run<Input>) {
  const lostReply = await deliver(run)
  run.parts.cache.refresh()
  if (lostReply) throw new DeviceError('interrupted', lostReply)
}

export async function runCommand<Input, Output>(
  parts: Parts,
  command: Command<Input, Output>,
  input: Input,
  options: CallOptions = {},
): Promise<Output> {
  const { blank, harmless, restart, shownBy } = command
  const draft = { ...blank, ...input } as Draft<Input>
  if (blank) {
    const known = { ...blank, ...command.rules?.(draft, {}) }
    refuseStrayFields(command, input ?? {}, (key) => Object.hasOwn(known, key))
  }
  const value = cleanInput(command, draft, { related: await readRelated(parts.cache, command) })
  let output: Output | undefined
  async function send(context: CallContext) {
    output = await parts.link.driver<CommandDriver<Input, Output>>(command).run({ ...context, once: !harmless }, value)
  }

  const run = { parts, command, value, options, send }
  const password = command.newPassword?.(value)
  if (restart) await runRestart(run, restart)
  else if (shownBy) await runAndReadBack(run, shownBy)
  else if (password) await runAndSignIn(run, password)
  else if (harmless) await parts.link.call(send, options)
  else await runOnItsWord(run)
  return output as Output
}
