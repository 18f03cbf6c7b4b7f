import { type Bindings, type Codec, webapi } from '@router/console-kit/webapi'
import type { Wire } from '../brand/brand'
import { operationsOf, type Table } from '../wire/stock-wire'
import type { Inspector, Shapes } from './inspector'
import { shapeOf } from './reply-shape'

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

export function webapiInspector(
  origin: URL,
  fetch: typeof globalThis.fetch,
  shapes: Shapes,
  bindings: Bindings,
  wire?: Wire,
): Inspector {
  const url = new URL(wire?.url ?? '/cgi-bin', origin).href

  function operationOf(id: string) {
    const table = bindings[id] ?? {}
    const [{ name, grade } = { name: id, grade: 'assumed' }] = operationsOf(table)
    const override = wire?.operations?.[name]
    return { table, grade, name: override?.name ?? name, fields: override?.fields }
  }

  return {
    url,
    backend: webapi({ ...wire, url, fetch, features: [{ webapi: bindings }] }),
    advice: 'If its script or its login differs, set wire in a brand and add --brand.',
    record(requested, _, reply) {
      shapes[`${new URL(requested).searchParams.get('op')}`] = reply === undefined ? 'not JSON' : shapeOf(reply)
    },
    labelOf({ id }) {
      const { name, grade } = operationOf(id)
      return `${name} (${grade})`
    },
    missingIn({ id }, value) {
      const { table, name, fields } = operationOf(id)
      return missingFields(table, value, JSON.stringify(shapes[name] ?? ''), (field) => fields?.[field] ?? field)
    },
  }
}
