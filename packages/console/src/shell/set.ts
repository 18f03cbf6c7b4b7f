import { checkConfig, configSchema, type FieldType } from '@router/console-kit/config'
import type { Source } from '@router/console-kit/device'
import { UserError } from '../user-error'
import { type ApplyOptions, runJob } from './apply'
import { explained } from './config-file'
import { findResource, type Known, loadKnown, secretsOf } from './resources'
import { targetOf, withSession } from './session'
import type { Terminal } from './terminal'

interface SchemaNode extends Partial<Omit<FieldType, 'items'>> {
  readonly properties?: Readonly<Record<string, SchemaNode>>
  readonly items?: SchemaNode
}

const SWITCH_WORDS = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
])

function typesOf({ id }: Source, { resources }: Known): SchemaNode['properties'] {
  const node = (configSchema({ resources }) as SchemaNode).properties?.resources?.properties?.[id]
  return (node?.items ?? node)?.properties
}

/** A field that its pack has not described has no type, so its value is read as JSON if it is that. */
function untyped(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

/** The value that a word stands for. One that does not fit stays text, and the config's check names it. */
function typed(text: string, { type, items }: SchemaNode = {}): unknown {
  if (!type) return untyped(text)
  if (type === 'boolean') return SWITCH_WORDS.get(text.toLowerCase()) ?? text
  if (type === 'array') return (text.match(/[^\s,]+/g) ?? []).map((entry) => typed(entry, items))
  return type.includes('integer') && /^-?\d+$/.test(text) ? Number(text) : text
}

async function readSecret(resource: Source, field: string, { env, ask }: Terminal): Promise<string> {
  const variable = `ROUTER_NEW_${field.replace(/[A-Z]/g, '_$&').toUpperCase()}`
  const given = env[variable]
  if (given) return given
  if (!ask) throw new UserError(`Set ${variable} to the new ${field}, or run this in a terminal.`)
  const secret = await ask.secret(`The new ${field} of ${resource.id}`)
  // Nobody sees a typing error, and a wrong WiFi key shuts everyone out.
  if (secret !== (await ask.secret('Once more'))) throw new UserError('The two differ. Nothing was changed.')
  return secret
}

async function fieldsOf(words: readonly string[], resource: Source, known: Known, terminal: Terminal) {
  const types = typesOf(resource, known)
  const fields = new Map<string, unknown>()
  for (const word of words) {
    const [, field = '', text] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? []
    const isSecret = secretsOf(resource).includes(field)
    if (isSecret && text)
      throw new UserError(
        `A secret would stay in the shell's history. Write "${field}" alone, and you are asked for it.`,
      )
    if (!isSecret && text === undefined) throw new UserError('Write each change as FIELD=VALUE, such as channel=6.')
    if (fields.has(field)) throw new UserError(`${field} is given twice.`)
    fields.set(field, text === undefined ? await readSecret(resource, field, terminal) : typed(text, types?.[field]))
  }
  return Object.fromEntries(fields)
}

/** Changes some fields of one resource. In a list, it changes the row with that key, or adds it. */
export async function setFields(words: readonly string[], options: ApplyOptions, terminal: Terminal): Promise<number> {
  const { entries, rest } = targetOf(words, options)
  const [id, ...changes] = rest
  if (!id || !changes.length) throw new UserError('Name a resource and its changes, such as: wifi2 channel=6')
  const known = await loadKnown()
  // What follows an equals sign may be a secret, and must not come back in a message.
  const resource = findResource(known, id.replace(/=.*/s, ''))
  if (resource.kind === 'reading') throw new UserError(`${id} can only be read.`)

  const fields = await fieldsOf(changes, resource, known, terminal)
  const resources = { [resource.id]: resource.kind === 'collection' ? [fields] : fields }
  const config = explained('Nothing was changed', () => checkConfig({ version: 1, resources }, known))
  const job = { config, options, known, terminal, matters: () => true }
  return withSession(entries, job, (session) => runJob(session, job))
}
