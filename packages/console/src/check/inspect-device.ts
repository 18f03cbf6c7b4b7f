import * as kit from '@router/console-kit/device'
import type { RouterPackage } from '@router/console-kit/manifests'
import type { Subjects } from '@router/console-kit/openwrt'
import type { Bindings } from '@router/console-kit/webapi'
import { routerPackages } from '../app/router-packages/model'
import { packageBindings } from '../app/router-packages/openwrt'
import type { Brand } from '../brand/brand'
import { packagesOf, packagesOfTab } from '../features/router-packages'
import { loadFeatures, type Selection, select } from '../features/selection'
import type { Flag } from '../features/tabs'
import { UserError } from '../user-error'
import { adviceOnFailure, adviceOnReply } from './advice'
import type { Inspector, Shapes, Verdict } from './inspector'
import { openwrtInspector } from './openwrt-inspector'
import { inspectOwnDrivers } from './own-drivers-inspector'
import { withOwnReads } from './own-reads'
import { type PackFinding, packFindings } from './pack-findings'
import { type Persistence, persistenceBindings, readPersistence } from './persistence'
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
  packs: PackFinding[]
  /** Only for a `keepFile`. */
  persistence?: Persistence
}

const HOME_NEEDS = ['systemInfo', 'systemStatus', 'wanStatus', 'lanAddressing']
const WORST_FIRST: Verdict[] = ['failed', 'needs package', 'unsupported', 'fields missing', 'fine', 'untested']

/** Signs in, reads what each screen needs, and signs out. It sends no save and no command. */
export async function inspectDevice(
  origin: URL,
  credentials: kit.Credentials,
  brand?: Partial<Brand> & { selection?: Selection; keepFile?: string },
  wait?: Wait,
): Promise<Inspection> {
  const backend = brand?.backend ?? 'webapi'
  const selection = brand?.selection ?? select(await loadFeatures({}, '.', backend), { ...brand, backend })
  const { tabs, features, known } = await withOwnReads(selection, backend)
  const bindings: Record<string, object> = Object.assign({}, ...features.map((feature) => feature.bindings))
  const packages = backend === 'openwrt' ? packagesOf(features) : []
  const keepFile = brand?.keepFile
  if (packages.length) Object.assign(bindings, packageBindings(packages))
  if (keepFile) Object.assign(bindings, persistenceBindings(keepFile))
  const shapes: Shapes = {}
  // The kit's errors leave out why a request failed, which is what someone with a new device needs to know.
  let advice = ''
  const recordingFetch: typeof fetch = async (input, init) => {
    const response = await fetch(input, { ...init, redirect: 'manual' }).catch((error) => {
      advice = adviceOnFailure(error)
      throw error
    })
    advice = adviceOnReply(response, stock.advice)
    stock.record(
      `${input}`,
      init?.body,
      await response
        .clone()
        .json()
        .catch(() => undefined),
    )
    return response
  }
  const stock: Inspector =
    backend === 'openwrt'
      ? openwrtInspector(origin, recordingFetch, shapes, bindings as Subjects)
      : webapiInspector(origin, recordingFetch, shapes, bindings as Bindings, brand?.wire)
  const inspector = inspectOwnDrivers(stock, origin, shapes, selection)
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

  const installed = packages.length
    ? await readPatiently(() => device.read(routerPackages), wait).catch(() => undefined)
    : undefined

  async function judgePackages(wanted: readonly RouterPackage[]): Promise<[Verdict, string?][]> {
    if (!packages.length || !wanted.length) return []
    // This finds out why the router did not say.
    if (!installed) return [await judge(routerPackages.id)]
    const missing = wanted.map(({ name }) => name).filter((name) => installed.missing.includes(name))
    return missing.length ? [['needs package', missing.join(', ')]] : []
  }

  const screens = [
    { route: '/home', flag: undefined, needs: HOME_NEEDS, wanted: [] },
    ...tabs.map((tab) => ({ ...tab, wanted: packagesOfTab(tab, { known }) })),
  ]
  const findings: Finding[] = []
  for (const { route, flag, needs, wanted } of screens) {
    const results = await judgePackages(wanted)
    const isInstalled = !wanted.some(({ name, extra }) => !extra && installed?.missing.includes(name))
    if (isInstalled) for (const id of needs) results.push(await judge(id))
    const verdict = WORST_FIRST.find((candidate) => results.some(([found]) => found === candidate)) ?? 'untested'
    findings.push({
      route,
      flag,
      verdict,
      details: results.flatMap(([, detail]) => detail ?? []),
    })
  }
  const persistence = keepFile ? await readPersistence(device, wait) : undefined
  await device.signOut()
  return { findings, shapes, packs: installed ? packFindings(features, installed) : [], persistence }
}
