import type { CallContext, Snapshot } from '../../../device/backend'
import type { Rpc } from '../rpc'
import { type Router, recent, type Subject } from '../subject'
import { isOn, itemsOf, named, ofType, type Section, textOf } from '../uci'
import { type Link, type Links, readLinks, uplinksOf } from './interfaces'

/** What mwan3 says of one interface. The times are seconds in that state, or 0. */
interface Tracked {
  status?: string
  online?: number
  offline?: number
}

/** How mwan3 routes the traffic that no special rule takes. */
export interface Steering {
  readonly policy: Section
  /** The interfaces that it may use, the preferred one first. */
  readonly order: readonly string[]
  readonly tracked: Partial<Record<string, Tracked>>
}

/** The console's own. mwan3 skips a policy whose name has more than 15 characters. */
export const POLICY = 'console_order'

// On 24.10, each answer of mwan3 starts dozens of programs.
const STEERING_AGE_MS = 5000

const NARROWING = ['src_ip', 'src_iface', 'src_port', 'dest_port', 'ipset']

/** The first rule that takes all IPv4 traffic. No later one sees any. */
export const catchAllIn = (mwan3: readonly Section[]): Section | undefined =>
  ofType(mwan3, 'rule').find(
    (rule) =>
      /^(all)? (0\.0\.0\.0\/0)? (ipv4|any)?$/.test(
        ['proto', 'dest_ip', 'family'].map((option) => textOf(rule, option)).join(' '),
      ) && !NARROWING.some((option) => rule.options[option]),
  )

export const metricOf = (section: Section | undefined): number => Number(textOf(section, 'metric'))

export const isIpv6 = (section: Section | undefined): boolean => textOf(section, 'family') === 'ipv6'

export const orderOf = (mwan3: readonly Section[], policy: Section | undefined): string[] =>
  itemsOf(policy, 'use_member')
    .map((name) => named(mwan3, name))
    .sort((a, b) => (metricOf(a) || 1) - (metricOf(b) || 1))
    .map((member) => textOf(member, 'interface'))
    .filter((name) => isOn(named(mwan3, name), 'enabled') && !isIpv6(named(mwan3, name)))

/** Nothing where the routes' metrics decide: mwan3 is missing or stopped, or leaves the traffic alone. */
export async function readSteering(rpc: Rpc): Promise<Steering | undefined> {
  if (!rpc.ubus.mwan3?.mayAsk()) return undefined
  const [mwan3, status] = await Promise.all([
    rpc.ubus.mwan3.readFile(rpc.context),
    rpc.readIfThere<{ interfaces: Steering['tracked'] }>('mwan3', 'status', { section: 'interfaces' }),
  ])
  const policy = named(mwan3, textOf(catchAllIn(mwan3), 'use_policy'))
  const tracked = status?.interfaces ?? {}
  const isRunning = Object.values(tracked).some((one) => one?.status !== 'unknown')
  return policy && isRunning ? { policy, order: orderOf(mwan3, policy), tracked } : undefined
}

export const recentSteering = (router: Router): Promise<Steering | undefined> =>
  recent(router, 'steering', STEERING_AGE_MS, () => readSteering(router))

/** Some modems have their route on a second interface, which netifd names after the first. */
export const isLinkOf = (name: string, link: Link | undefined): boolean =>
  [name, `${name}_4`].includes(`${link?.interface}`)

/** One that is only "disconnecting" is still in use, and one that is "connecting" not yet. */
export const failsPings = (steering: Steering | undefined, name: string): boolean =>
  /^(offline|connecting)$/.test(`${steering?.tracked[name]?.status}`)

/** The links, with the uplinks that mwan3 would use. */
export async function readSteeredLinks(rpc: Rpc, asked: Promise<Steering | undefined>): Promise<Links> {
  const [links, steering] = await Promise.all([readLinks(rpc), asked])
  if (!steering) return links
  const { order, policy } = steering
  const routed = uplinksOf(links)
  const members = order.flatMap((name) => routed.filter((link) => isLinkOf(name, link) && !failsPings(steering, name)))
  const others = routed.filter((link) => !order.some((name) => isLinkOf(name, link)))
  return { ...links, steered: textOf(policy, 'last_resort') === 'default' ? [...members, ...others] : members }
}

const PREFERENCES = ['cellularFirst', 'preferredModule']

/** Leaves out "4G first" and the modems' priority while mwan3 steers, since the metrics then decide nothing. */
export const withoutPreferenceIfSteered = (subject: Subject): Subject => ({
  ...subject,
  connect(routerOf) {
    const driver = subject.connect(routerOf) as { read(context: CallContext): Promise<Snapshot<object>> }
    return {
      ...driver,
      async read(context: CallContext) {
        const [snapshot, steering] = await Promise.all([driver.read(context), readSteering(routerOf(context))])
        if (steering) for (const name of PREFERENCES) Reflect.deleteProperty(snapshot.value, name)
        return snapshot
      },
    }
  },
})
