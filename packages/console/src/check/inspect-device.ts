import * as kit from '@router/console-kit/device'
import type { Subjects } from '@router/console-kit/openwrt'
import type { Bindings } from '@router/console-kit/webapi'
import type { Brand } from '../brand/brand'
import { loadFeatures, type Selection, select } from '../features/selection'
import type { Flag } from '../features/tabs'
import { UserError } from '../user-error'
import { adviceOnFailure, adviceOnReply } from './advice'
import type { Inspector, Shapes, Verdict } from './inspector'
import { openwrtInspector } from './openwrt-inspector'
import { NOT_GRANTED, readPatiently, type Wait } from './read-patiently'
import { webapiInspector } from './webapi-inspector'

export interface Finding {
  route: string
  flag?: Flag
  verdict: Verdict
  details: string[]
}

export interface Inspection {
  findings: Finding[]
  shapes: Shapes
}

const HOME_NEEDS = ['systemInfo', 'systemStatus', 'wanStatus', 'lanAddressing']
const WORST_FIRST: Verdict[] = ['failed', 'unsupported', 'fields missing', 'fine', 'untested']

/** Signs in, reads what each screen needs, and signs out. It sends no save and no command. */
export async function inspectDevice(
  origin: URL,
  credentials: kit.Credentials,
  brand?: Partial<Brand> & { selection?: Selection },
  wait?: Wait,
): Promise<Inspection> {
  const backend = brand?.backend ?? 'webapi'
  const { tabs, features } = brand?.selection ?? select(await loadFeatures({}, '.', backend), { ...brand, backend })
  const bindings: Record<string, object> = Object.assign({}, ...features.map((feature) => feature.bindings))
  const shapes: Shapes = {}
  // The kit's errors leave out why a request failed, which is what someone with a new device needs to know.
  let advice = ''
  const recordingFetch: typeof fetch = async (input, init) => {
    const response = await fetch(input, { ...init, redirect: 'manual' }).catch((error) => {
      advice = adviceOnFailure(error)
      throw error
    })
    advice = adviceOnReply(response, inspector.advice)
    inspector.record(
      `${input}`,
      init?.body,
      await response
        .clone()
        .json()
        .catch(() => undefined),
    )
    return response
  }
  const inspector: Inspector =
    backend === 'openwrt'
      ? openwrtInspector(origin, recordingFetch, shapes, bindings as Subjects)
      : webapiInspector(origin, recordingFetch, shapes, bindings as Bindings, brand?.wire)
  const device = kit.createDevice({ backend: inspector.backend, maxFailures: Infinity })

  await device.signIn(credentials).catch(({ kind, message }: kit.DeviceError) => {
    if (kind === 'rejected' || kind === 'invalid')
      throw new UserError('The device refused the username or the password.')
    throw new UserError(`Signing in at ${inspector.url} failed (${message}). ${advice}`)
  })

  async function judge(id: string): Promise<[Verdict, string?]> {
    // Only its id and its driver matter for a read.
    const resource: kit.Source = { kind: 'reading', id }
    if (!('read' in (inspector.backend.driver(resource) ?? {}))) return ['untested']
    const label = inspector.labelOf(resource)
    try {
      const missing = inspector.missingIn(resource, await readPatiently(() => device.read(resource), wait))
      return missing.length ? ['fields missing', `${label} lacks ${missing.join(', ')}`] : ['fine']
    } catch (error) {
      const { kind, code, operation } = error as kit.DeviceError
      if (code === NOT_GRANTED)
        return ['failed', `${label}: ${operation} is not granted. Install the package, which has the ACL file.`]
      return [
        kind === 'unsupported' || kind === 'rejected' ? 'unsupported' : 'failed',
        `${label}: ${kind}${code ? `, code ${code}` : ''}`,
      ]
    }
  }

  const screens = [{ route: '/home', flag: undefined, needs: HOME_NEEDS }, ...tabs]
  const findings: Finding[] = []
  for (const { route, flag, needs } of screens) {
    const results: [Verdict, string?][] = []
    for (const id of needs) results.push(await judge(id))
    const verdict = WORST_FIRST.find((candidate) => results.some(([found]) => found === candidate)) ?? 'untested'
    findings.push({
      route,
      flag,
      verdict,
      details: results.flatMap(([, detail]) => detail ?? []),
    })
  }
  await device.signOut()
  return { findings, shapes }
}
