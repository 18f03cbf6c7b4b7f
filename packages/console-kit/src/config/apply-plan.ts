import type { Device } from '../device/device'
import { DeviceError, toDeviceError } from '../device/device-error'
import { lanNetwork } from '../features/lan/model'
import { isSame } from '../model/schema'
import { carryOut } from './carry-out'
import { moveLan } from './follow-move'
import type { Plan, PlanStep } from './plan'
import { type ApplicablePlan, type PlanOrigin, planConfig } from './plan-config'
import { stepOf, type Write } from './write'

/** How one step went. */
export interface StepResult {
  readonly step: PlanStep
  /** `done` means that the router has shown the change. After a failure, the rest is `not-run`. */
  readonly status: 'done' | 'failed' | 'not-run'
  readonly error?: DeviceError
  /** The step took the uplink down, on a router that notices. It was `undone`, or `kept` on request. */
  readonly lostUplink?: 'undone' | 'kept'
}

/** What `applyPlan` resolves with. */
export interface ApplyResult {
  /** Every step is done. */
  readonly ok: boolean
  /** In the order of the plan. */
  readonly steps: readonly StepResult[]
  /** The router's new LAN address, if it has moved. */
  readonly movedTo?: string
}

/** What `applyPlan` takes. */
export interface ApplyOptions {
  /** Hears each step as it ends. */
  onStep?(result: StepResult): void
  /** Stops before the next step. The one under way is finished. */
  readonly signal?: AbortSignal
  /** Keeps a change after which the uplink stays down. By default, a router that can undo it does. */
  readonly keepWithoutUplink?: boolean
  /** Gives a signed-in device at the router's new LAN address. It is called until the router answers there. */
  reconnect?(address: string): Promise<Device>
}

const originOf = (plan: ApplicablePlan) => plan.origin() as PlanOrigin

/** All that a plan would do to one resource. It holds secrets, and leaves out the ids that a router gives its rows. */
function intentOf(plan: ApplicablePlan, id: string): unknown {
  const own = originOf(plan).writes.filter(({ described }) => described.resource.id === id)
  const replaced = own.map(({ stored, changes }) => Object.keys(changes).map((field) => stored?.[field]))
  const shown = [plan.steps, plan.skipped, plan.warnings].map((list) => list.filter(({ resource }) => resource === id))
  return [replaced, shown]
}

const resourcesIn = ({ steps, skipped, warnings }: Plan) =>
  [...steps, ...skipped, ...warnings].map(({ resource }) => resource)

/** Plans again, and gives the writes if they are still the ones that the caller has seen. */
async function freshWrites(device: Device, plan: ApplicablePlan): Promise<readonly Write[]> {
  if (typeof plan.origin !== 'function')
    throw new TypeError(
      'applyPlan needs the plan as planConfig gave it, not its JSON. Send the config, and plan there.',
    )
  const { config, options } = originOf(plan)
  const fresh = await planConfig(device, config, options)
  const moved = [plan, fresh].flatMap(resourcesIn).filter((id) => !isSame(intentOf(plan, id), intentOf(fresh, id)))
  if (!moved.length) return originOf(fresh).writes
  const problems = Object.fromEntries(moved.map((id) => [id, { code: 'moved' }]))
  throw new DeviceError('conflict', { operation: 'applyPlan', problems })
}

const isMove = ({ described, changes }: Write) => described.resource.id === lanNetwork.id && 'address' in changes

/** Runs writes on the router, wherever it moves. */
function createRunner(first: Device, { keepWithoutUplink = false, reconnect }: ApplyOptions) {
  let device = first
  return async function run(write: Write): Promise<StepResult> {
    const step = stepOf(write)
    const stops: (() => void)[] = []
    let uplink: Pick<StepResult, 'lostUplink'> = {}

    // Unanswered, the router would wait three minutes and then undo the change.
    function answering(asked: Device): Device {
      const stop = asked.unconfirmed.listen((change) => {
        if (!change?.decide) return
        uplink = { lostUplink: keepWithoutUplink ? 'kept' : 'undone' }
        change.decide(keepWithoutUplink)
      })
      stops.push(stop)
      return asked
    }

    try {
      answering(device)
      if (reconnect && isMove(write)) device = await moveLan(device, write, (to) => reconnect(to).then(answering))
      else await carryOut(device, write)
      return { step, status: 'done', ...uplink }
    } catch (thrown) {
      return { step, status: 'failed', error: toDeviceError(thrown), ...uplink }
    } finally {
      for (const stop of stops) stop()
    }
  }
}

/** Some routers take no address outside the LAN that they have now. */
const mayWorkAfterMove = ({ related }: Write, { error }: StepResult) =>
  !!related && (error?.kind === 'rejected' || error?.kind === 'invalid')

/**
 * Carries out a plan, reads each step back, and stops at the first that fails. If the router has changed so that the
 * plan would now be another, it writes nothing and rejects with a `DeviceError` of kind `conflict`.
 *
 * @example
 * const { ok } = await applyPlan(shop, plan, { onStep: ({ step, status }) => console.log(step.resource, status) })
 */
export async function applyPlan(
  device: Device,
  plan: ApplicablePlan,
  options: ApplyOptions = {},
): Promise<ApplyResult> {
  const writes = await freshWrites(device, plan)
  const run = createRunner(device, options)
  const results = new Map<Write, StepResult>()

  /** Says whether all went well. With `postponed`, it collects there what has to wait for the LAN. */
  async function runAll(queue: readonly Write[], postponed?: Write[]): Promise<boolean> {
    for (const write of queue) {
      if (options.signal?.aborted) return false
      const isBehindOne = postponed?.some(({ described }) => described === write.described)
      const result = isBehindOne ? undefined : await run(write)
      if (!result || (postponed && mayWorkAfterMove(write, result))) {
        postponed?.push(write)
        continue
      }
      results.set(write, result)
      options.onStep?.(result)
      if (result.status === 'failed') return false
    }
    return true
  }

  const postponed: Write[] = []
  const ok = (await runAll(writes, postponed)) && (await runAll(postponed))
  const hasMoved = writes.some((write) => isMove(write) && results.get(write)?.status === 'done')
  return {
    ok,
    steps: writes.map((write) => results.get(write) ?? { step: stepOf(write), status: 'not-run' }),
    ...(hasMoved && { movedTo: plan.move?.to }),
  }
}
