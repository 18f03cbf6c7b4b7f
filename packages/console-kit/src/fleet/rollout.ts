import PQueue from 'p-queue'
import type { Device } from '../device/device'
import { DeviceError, toDeviceError } from '../device/device-error'
import { restartOutcome } from '../device/restart-outcome'
import { localUpgrade, remoteUpgrade } from '../features/upgrade/model'
import { systemInfo } from '../model/system'
import { type EachOptions, runOnEach, widthFor } from './each'
import type { Member } from './router'
import type { Site } from './site'

/** What `rollout` takes. */
export interface RolloutOptions<S extends Site = Site> extends EachOptions {
  /** A file to upload, or a URL from which each router downloads it. A function chooses one for each site. */
  image: File | string | ((site: S) => File | string | Promise<File | string>)
  /** What a router must report afterwards. One that reports it already is left alone. */
  version: string | RegExp
  /** How many routers each stage upgrades, in the fleet's order. The last size repeats. The default is 1, 10, 50. */
  stages?: readonly number[]
  /** A test of your own for an upgraded router. If it throws, that router has failed. */
  verify?(device: Device, site: S): Promise<unknown>
}

/** What a rollout has done with one router. */
export interface RolloutResult<S extends Site = Site> {
  readonly site: S
  /**
   * - `current`: it had the version already. `upgraded`: it has restarted with it.
   * - `failed`: its upgrade was begun, and has halted the rollout.
   * - `skipped`: it was sent no upgrade, as its version could not be read, or the rollout had ended (`cancelled`).
   */
  readonly state: 'current' | 'upgraded' | 'failed' | 'skipped'
  /** Counted from 1, for a router that was upgraded or has failed. */
  readonly stage?: number
  /** The version that it last reported. */
  readonly version?: string
  readonly error?: DeviceError
}

interface Scope<S extends Site> {
  readonly members: readonly Member<S>[]
  readonly concurrency: number
  readonly closing: AbortSignal
}

const STAGES = [1, 10, 50]

function* inStages<Item>(items: readonly Item[], sizes: readonly number[]): Generator<[stage: number, Item[]]> {
  const left = [...items]
  for (let stage = 1; left.length; stage++) yield [stage, left.splice(0, sizes[Math.min(stage, sizes.length) - 1])]
}

async function* rollOut<S extends Site>(scope: Scope<S>, options: RolloutOptions<S>): AsyncGenerator<RolloutResult<S>> {
  const { members, concurrency, closing } = scope
  const { image, version: wanted, stages = STAGES, verify } = options
  const signals = [options.signal, closing]
  /** The versions of the routers that are due. */
  const outdated = new Map<S, string | undefined>()
  // As many as the scheduler uploads at once. The others wait here, where a failure can still stop them.
  const installs = new PQueue({ concurrency: Math.ceil(concurrency / 2) })
  const devices = new Map(members.map(({ site, device }) => [site, device]))
  let halted = false

  const isWanted = (version = '') => (typeof wanted === 'string' ? version === wanted : version.search(wanted) >= 0)

  async function install(device: Device, site: S): Promise<string> {
    const source = typeof image === 'function' ? await image(site) : image
    if (typeof source !== 'string') {
      await device.run(localUpgrade, { file: source, keepSettings: true })
      return localUpgrade.id
    }
    const name = source.replace(/[?#].*/, '').replace(/.*\//, '')
    await device.run(remoteUpgrade, { url: source, name, keepSettings: true })
    return remoteUpgrade.id
  }

  async function upgrade(site: S, signal: AbortSignal): Promise<RolloutResult<S>> {
    // Not the task's own device: an upgrade that has begun is checked even after a cancellation.
    const device = devices.get(site) as Device
    let version = outdated.get(site)
    async function installUnlessHalted() {
      if (halted || signal.aborted) return undefined
      return install(device, site).catch((error) => {
        halted = true
        throw error
      })
    }
    try {
      const operation = await installs.add(installUnlessHalted)
      if (!operation) return { site, state: 'skipped', version, error: new DeviceError('cancelled') }
      version = (await restartOutcome(device, operation)).version
      if (!isWanted(version))
        throw new DeviceError('not-saved', { operation, problems: { version: { code: 'notKept' } } })
      await verify?.(device, site)
      return { site, state: 'upgraded', version }
    } catch (thrown) {
      halted = true
      return { site, state: 'failed', version, error: toDeviceError(thrown) }
    }
  }

  // Versions come first, so that a router which is current or away cannot pass for a stage's trial.
  const survey = runOnEach({ members, width: widthFor(concurrency), signals }, (device) => device.read(systemInfo))
  for await (const result of survey) {
    const { site } = result
    if (!result.ok) yield { site, state: 'skipped', error: result.error }
    else if (isWanted(result.value.firmwareVersion))
      yield { site, state: 'current', version: result.value.firmwareVersion }
    else outdated.set(site, result.value.firmwareVersion)
  }

  const due = members.filter(({ site }) => outdated.has(site))
  for (const [stage, group] of inStages(due, stages)) {
    const round = { members: group, width: group.length, signals }
    for await (const result of runOnEach(round, (_, { site, signal }) => upgrade(site, signal))) {
      const { site } = result
      if (!result.ok) yield { site, state: 'skipped', version: outdated.get(site), error: result.error }
      else yield result.value.state === 'skipped' ? result.value : { ...result.value, stage }
    }
  }
}

/** Gives one result for each member. Misuse throws at once, not at the first turn of the loop. */
export function runRollout<S extends Site>(
  scope: Scope<S>,
  options: RolloutOptions<S>,
): AsyncIterable<RolloutResult<S>> {
  const { image, version, stages = STAGES } = options
  if (!image || !version) throw new TypeError('A rollout needs an image, and the version that it installs.')
  if (!stages.length || stages.some((size) => !(size >= 1)))
    throw new TypeError('The stages of a rollout are numbers of routers, such as [1, 10, 50].')
  return rollOut(scope, options)
}
