import { formatPlan, type Plan, planConfig } from '@router/console-kit/config'
import { readConfigFile } from './config-file'
import { loadKnown } from './resources'
import { EXIT, type RouterOptions, targetOf, withSession } from './session'
import type { Terminal } from './terminal'

export interface DiffOptions extends RouterOptions {
  prune?: boolean
}

export function planText(plan: Plan): string {
  if (!plan.inSync) return formatPlan(plan)
  return plan.skipped.length ? `${formatPlan(plan)}\nNothing else differs.` : 'In sync.'
}

/** Prints how routers differ from a settings file. It writes nothing. */
export async function diffSettings(
  words: readonly string[],
  options: DiffOptions,
  terminal: Terminal,
): Promise<number> {
  const { entries, rest } = targetOf(words, options)
  const known = await loadKnown()
  const config = readConfigFile(rest, known)

  return withSession(entries, { options, known, terminal }, async (session) => {
    let drifted = 0
    const plans = session.visit((device) =>
      planConfig(device, config, { resources: known.resources, prune: options.prune }),
    )
    for await (const { site, value: plan } of plans) {
      if (!plan.inSync) drifted++
      session.report(site, { plan }, planText(plan))
    }
    const { count, failures } = session
    if (options.routers) terminal.note(`${count - drifted - failures} in sync, ${drifted} drifted, ${failures} failed.`)
    return drifted ? EXIT.drift : EXIT.done
  })
}
