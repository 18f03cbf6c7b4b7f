import {
  type ApplicablePlan,
  type ApplyResult,
  applyPlan,
  type Config,
  type Plan,
  planConfig,
  type Skipped,
  type StepResult,
} from '@router/console-kit/config'
import { type Device, DeviceError, lanNetwork } from '@router/console-kit/device'
import { UserError } from '../user-error'
import { readConfigFile } from './config-file'
import { type DiffOptions, planText } from './diff'
import { failureOf } from './failure'
import { type Known, loadKnown } from './resources'
import { EXIT, type Session, targetOf, withSession } from './session'
import type { ShellSite } from './sites'
import type { Terminal } from './terminal'

export interface ApplyOptions extends DiffOptions {
  yes?: boolean
  keepWithoutUplink?: boolean
}

/** One run of `apply` or `set`. */
export interface Job {
  readonly config: Config
  readonly options: ApplyOptions
  readonly known: Known
  readonly terminal: Terminal
  /** Whether leaving this out means that the job is not done. */
  matters(skipped: Skipped): boolean
}

const UPLINK_NOTES = {
  undone: 'The uplink went down, so it was undone. --keep-without-uplink keeps such a change.',
  kept: 'The uplink is down.',
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

/** The router's URL after the plan, if that changes. A name or a proxy follows the router by itself. */
function movedUrl({ url }: ShellSite, { move }: Plan): string | undefined {
  const moved = new URL(url)
  if (moved.hostname !== move?.from) return undefined
  moved.hostname = move.to
  return moved.href
}

function stepLine({ step, status, lostUplink }: StepResult): string {
  const name = [step.action, step.resource, step.row].filter(Boolean).join(' ')
  return `${name}: ${status}${lostUplink ? `. ${UPLINK_NOTES[lostUplink]}` : ''}`
}

function applyTo(device: Device, site: ShellSite, plan: ApplicablePlan, session: Session, { options, terminal }: Job) {
  const url = movedUrl(site, plan)
  const moved = url && session.deviceAt(site, url)
  let ended = 0
  return applyPlan(device, plan, {
    signal: terminal.signal,
    keepWithoutUplink: options.keepWithoutUplink,
    reconnect: moved ? () => moved.read(lanNetwork).then(() => moved) : undefined,
    onStep: (result) => terminal.note(`${site.name} [${++ended}/${plan.steps.length}] ${stepLine(result)}`),
  })
}

function reportResult(session: Session, site: ShellSite, plan: Plan, { ok, steps, movedTo }: ApplyResult): void {
  const newUrl = movedTo && movedUrl(site, plan)
  const results = steps.map(({ error, ...result }) => ({ ...result, error: error && failureOf(error, site) }))
  const data = { plan, results, newUrl }
  const done = steps.filter(({ status }) => status === 'done').length
  const whereabouts = movedTo ? ` The router is now at ${newUrl ?? `${movedTo} on its LAN`}` : ''
  if (ok) {
    session.report(site, data, `Made ${counted(done, 'change')}.${whereabouts}`)
    return
  }
  const failure = results.find(({ error }) => error)?.error ?? failureOf(new DeviceError('cancelled'), site)
  const message = `${failure.message} Made ${done} of ${counted(steps.length, 'change')}.${whereabouts}`
  session.fail(site, { ...failure, message }, data)
}

async function getConsent(plans: readonly Plan[], { options, terminal }: Job): Promise<void> {
  if (options.yes) return
  if (!terminal.ask) throw new UserError('Nothing was changed. Add --yes, or run this in a terminal.')
  const changes = plans.reduce((sum, { steps }) => sum + steps.length, 0)
  const agreed = await terminal.ask.confirm(`Make ${counted(changes, 'change')} on ${counted(plans.length, 'router')}?`)
  if (!agreed) throw new UserError('Nothing was changed.')
}

/** Plans for every router, shows the plans, asks once, and applies them. */
export async function runJob(session: Session, job: Job): Promise<number> {
  const { config, options, known, terminal } = job
  const pending = new Map<string, ApplicablePlan>()
  let incomplete = 0

  const plans = session.visit((device) =>
    planConfig(device, config, { resources: known.resources, prune: options.prune }),
  )
  for await (const { site, value: plan } of plans) {
    if (plan.skipped.some(job.matters)) incomplete++
    if (plan.steps.length) pending.set(site.name, plan)
    // A script gets one line for each router, at its end. Whoever is asked must see the plan all the same.
    if (!options.json || !plan.steps.length) session.report(site, { plan, results: [] }, planText(plan))
    else if (!options.yes) terminal.note(`${site.name}:\n${planText(plan)}`)
  }

  if (pending.size) {
    await getConsent([...pending.values()], job)
    const planOf = ({ name }: ShellSite) => pending.get(name) as ApplicablePlan
    const results = session.visit(
      (device, site) => applyTo(device, site, planOf(site), session, job),
      [...pending.keys()],
    )
    for await (const { site, value } of results) reportResult(session, site, planOf(site), value)
  }
  const { count, failures } = session
  if (options.routers) terminal.note(`${count - failures} done, ${failures} failed.`)
  if (incomplete) terminal.note(`Something was left out on ${counted(incomplete, 'router')}.`)
  return incomplete ? EXIT.leftOut : EXIT.done
}

/** One file serves several models, so what a router lacks is no fault. */
const isDrift = ({ reason }: Skipped) => reason !== 'unsupported' && reason !== 'inapplicable'

/** Brings routers to a settings file. */
export async function applySettings(
  words: readonly string[],
  options: ApplyOptions,
  terminal: Terminal,
): Promise<number> {
  const { entries, rest } = targetOf(words, options)
  const known = await loadKnown()
  const job = { config: readConfigFile(rest, known), options, known, terminal, matters: isDrift }
  return withSession(entries, job, (session) => runJob(session, job))
}
