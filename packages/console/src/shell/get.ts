import { DeviceError } from '@router/console-kit/device'
import { UserError, unknown } from '../user-error'
import { findResource, loadKnown, secretsOf } from './resources'
import { EXIT, type RouterOptions, targetOf, withSession } from './session'
import type { Terminal } from './terminal'

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

function without(secrets: readonly string[], value: unknown): unknown {
  if (Array.isArray(value)) return value.map((row) => without(secrets, row))
  // A certificate may have been pasted together with its key.
  if (typeof value === 'string' && value.includes('PRIVATE KEY-')) return '(not shown)'
  if (!isRecord(value)) return value
  const shown = Object.entries(value).filter(([field]) => !secrets.includes(field))
  return Object.fromEntries(shown.map(([field, entry]) => [field, without(secrets, entry)]))
}

function fieldOf(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return value.map((row) => row[field] ?? null)
  if (!isRecord(value)) throw new DeviceError('unsupported', { operation: field })
  if (!Object.hasOwn(value, field)) throw new UserError(unknown('field', field, Object.keys(value)))
  return value[field] ?? null
}

/** Text stands bare, so that `$(router-console get …)` can use it. */
function asText(value: unknown): string {
  if (Array.isArray(value) && value.some(isRecord)) return value.map(asText).join('\n\n')
  if (!isRecord(value)) return typeof value === 'string' ? value : JSON.stringify(value)
  const known = Object.entries(value).filter(([, entry]) => entry !== undefined)
  return known.map(([field, entry]) => `${field}: ${JSON.stringify(entry)}`).join('\n')
}

/** Prints a resource, or one field of it, without its secrets. */
export async function getResource(
  words: readonly string[],
  options: RouterOptions,
  terminal: Terminal,
): Promise<number> {
  const { entries, rest } = targetOf(words, options)
  if (rest.length !== 1) throw new UserError('Name one resource, such as systemInfo or wifi2.channel.')
  const [, id = '', field] = /^([^.]*)(?:\.(.+))?/.exec(`${rest[0]}`) ?? []
  const known = await loadKnown()
  const resource = findResource(known, id)
  const secrets = secretsOf(resource)
  if (field && secrets.includes(field))
    throw new UserError(`${id}.${field} is a secret, and is never printed. Use export with --secrets and --out.`)

  return withSession(entries, { options, known, terminal }, async (session) => {
    const values = session.visit(async (device) => {
      const value = without(secrets, await device.read(resource))
      return field ? fieldOf(value, field) : value
    })
    for await (const { site, value } of values) session.report(site, { value }, asText(value))
    return EXIT.done
  })
}
