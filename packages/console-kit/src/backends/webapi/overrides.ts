import { type Call, isRecord, type WireFields } from './operation'

/** How one operation differs on a router. Keys are our wire words; values are the router's. */
export interface WireOverride {
  readonly name?: string
  readonly method?: 'GET' | 'POST'
  /** Field names, in requests and at any depth of replies. */
  readonly fields?: Readonly<Record<string, string>>
  /** Spellings of values, by our field name. */
  readonly values?: Readonly<Record<string, Readonly<Record<string, string>>>>
  /** Where the reply keeps what we expect under `data`, with dots: `result.items`. */
  readonly data?: string
}

/** Overrides by our name for the operation. */
export type WireOverrides = Readonly<Record<string, WireOverride>>

type Words = Readonly<Record<string, string>> | undefined

function lookUp(words: Words, word: unknown): unknown {
  if (Array.isArray(word)) return word.map((item) => lookUp(words, item))
  return words && Object.hasOwn(words, `${word}`) ? words[`${word}`] : word
}

const invert = (words: Words): Words =>
  words && Object.fromEntries(Object.entries(words).map(([ours, theirs]) => [theirs, ours]))

const mapEntries = (record: WireFields, map: (name: string, value: unknown) => [unknown, unknown]): WireFields =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => map(name, value)))

/** Translates between our wire and a router's dialect of it. */
export function withOverrides(call: Call, overrides: WireOverrides): Call {
  return async (context, operation, request) => {
    const override = overrides[operation.name]
    if (!override) return call(context, operation, request)
    const { name = operation.name, method = operation.method, fields, values, data } = override
    const ourNames = invert(fields)

    function toOurs(value: unknown): unknown {
      if (Array.isArray(value)) return value.map(toOurs)
      if (!isRecord(value)) return value
      return mapEntries(value, (theirs, inner) => {
        const ours = `${lookUp(ourNames, theirs)}`
        return [ours, lookUp(invert(values?.[ours]), toOurs(inner))]
      })
    }

    const reply = await call(
      context,
      {
        ...operation,
        name,
        method,
        fixed: undefined,
        inQuery: lookUp(fields, operation.inQuery) as string[] | undefined,
      },
      mapEntries({ ...operation.fixed, ...request }, (ours, value) => [
        lookUp(fields, ours),
        lookUp(values?.[ours], value),
      ]),
    )
    if (operation.download) return reply
    if (!data) return toOurs(reply) as WireFields
    const steps = data.split('.')
    // What was moved must not also go back to the router as an unknown field.
    const { [steps[0] ?? '']: _moved, ...rest } = reply
    const payload = steps.reduce<unknown>((inner, step) => (inner as WireFields | undefined)?.[step], reply)
    return toOurs(payload === undefined ? rest : { ...rest, data: payload }) as WireFields
  }
}
