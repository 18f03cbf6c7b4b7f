import * as kit from '@router/console-kit/device'
import { type Codec, webapi } from '@router/console-kit/webapi'
import type { Brand } from '../brand/brand'
import { isOmitted } from '../brand/load-brand'
import { SCREENS } from '../screens/all'
import { UserError } from '../user-error'
import { loadWire, operationsOf, type Table } from '../wire/stock-wire'
import { adviceOnFailure, adviceOnReply } from './advice'
import { shapeOf } from './reply-shape'

/** `untested`: the screen only sends commands, which a check never does. */
export type Verdict = 'fine' | 'fields missing' | 'unsupported' | 'failed' | 'untested'

export interface Finding {
  route: string
  flag?: string
  verdict: Verdict
  details: string[]
}

export interface Inspection {
  findings: Finding[]
  /** Each reply by operation, with every value replaced by its type. */
  shapes: Record<string, unknown>
}

const HOME_NEEDS = ['systemInfo', 'systemStatus', 'wanStatus', 'lanAddressing']
const WORST_FIRST: Verdict[] = ['failed', 'unsupported', 'fields missing', 'fine', 'untested']

/** The wire fields of a table that a read did not bring. A reading leaves out empty values too, so it asks the shape. */
function missingFields(
  { fields = {} }: Table,
  value: unknown,
  replyKeys: string,
  ourName: (name: string) => string,
): string[] {
  const rows = (Array.isArray(value) ? value : [value]) as object[]
  if (!rows.length) return []
  return Object.entries<Codec<unknown>>({ ...fields })
    .filter(
      ([field, { names }]) =>
        !rows.some((row) => field in row) && !names.some((name) => replyKeys.includes(`"${ourName(name)}":`)),
    )
    .map(([, { names }]) => `${names[0]}`)
}

/** Signs in, reads what each screen needs, and signs out. It sends no save and no command. */
export async function inspectDevice(origin: URL, credentials: kit.Credentials, brand?: Brand): Promise<Inspection> {
  const { bindings } = await loadWire()
  const shapes: Record<string, unknown> = {}
  // The kit's errors leave out why a request failed, which is what someone with a new device needs to know.
  let advice = ''
  const recordingFetch: typeof fetch = async (input, init) => {
    const response = await fetch(input, { ...init, redirect: 'manual' }).catch((error) => {
      advice = adviceOnFailure(error)
      throw error
    })
    advice = adviceOnReply(response)
    const operation = `${new URL(`${input}`).searchParams.get('op')}`
    shapes[operation] = await response
      .clone()
      .json()
      .then(shapeOf, () => 'not JSON')
    return response
  }
  const url = new URL(brand?.wire?.url ?? '/cgi-bin', origin).href
  const device = kit.createDevice({
    backend: webapi({ ...brand?.wire, url, fetch: recordingFetch }),
    maxFailures: Infinity,
  })

  await device.signIn(credentials).catch(({ kind, message }: kit.DeviceError) => {
    if (kind === 'rejected' || kind === 'invalid')
      throw new UserError('The device refused the username or the password.')
    throw new UserError(`Signing in at ${url} failed (${message}). ${advice}`)
  })

  async function judge(id: string): Promise<[Verdict, string?]> {
    const resource = (kit as Record<string, unknown>)[id] as kit.Resource
    const table = bindings[id]
    if (resource.kind === 'command' || !table) return ['untested']
    const [{ name, grade } = { name: id, grade: 'assumed' }] = operationsOf(table)
    const override = brand?.wire?.operations?.[name]
    const label = `${override?.name ?? name} (${grade})`
    try {
      const value = await device.read(resource)
      const reply = JSON.stringify(shapes[override?.name ?? name] ?? '')
      const missing = missingFields(table, value, reply, (field) => override?.fields?.[field] ?? field)
      return missing.length ? ['fields missing', `${label} lacks ${missing.join(', ')}`] : ['fine']
    } catch (error) {
      const { kind, code } = error as kit.DeviceError
      return [
        kind === 'unsupported' || kind === 'rejected' ? 'unsupported' : 'failed',
        `${label}: ${kind}${code ? `, code ${code}` : ''}`,
      ]
    }
  }

  const screens = [
    { route: '/home', flag: undefined, needs: HOME_NEEDS },
    ...SCREENS.filter(({ route }) => !isOmitted(brand ?? {}, route)),
  ]
  const findings: Finding[] = []
  for (const { route, flag, needs } of screens) {
    const results: [Verdict, string?][] = []
    for (const id of needs) results.push(await judge(id))
    const verdict = WORST_FIRST.find((candidate) => results.some(([found]) => found === candidate)) ?? 'untested'
    findings.push({
      route,
      flag: brand?.flags?.[route] ?? flag,
      verdict,
      details: results.flatMap(([, detail]) => detail ?? []),
    })
  }
  await device.signOut()
  return { findings, shapes }
}
