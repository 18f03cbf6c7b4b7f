import type { Row, Source } from './handles'
import { InputError, type Problems } from './problem'

/** A value that a select can hold. */
export type Choice = string | number

/** The values that a router accepts, by field name. */
export type Choices = Readonly<Record<string, readonly Choice[] | undefined>>

/** What a field may show about its parser. */
export interface Limits {
  readonly min?: number
  readonly max?: number
  readonly choices?: readonly Choice[]
}

/** Turns typed or stored input into its clean form, or throws an `InputError`. */
export type Parser<Value> = ((input: unknown) => Value) & Limits

/** A value while it is being typed: numbers and lists may still be text. */
export type Draft<Value> = {
  [Key in keyof Value]?: Value[Key] extends string | boolean ? Value[Key] : Value[Key] | string
}

/**
 * A parser per field. It also gets the clean values of the fields above it. `false` says that the field does not
 * apply: forms hide it and nothing checks it.
 */
export type Rules<Value> = {
  [Key in keyof Value]?: (((input: unknown, above: Partial<Value>) => Value[Key]) & Limits) | false
}

/** What rules may look at beside the draft. */
export interface RuleContext<Value, Related = unknown> {
  readonly choices?: Choices
  /** What the router holds, while a change to it is checked. */
  readonly stored?: Partial<Value>
  /** The collection's other rows. */
  readonly others?: readonly Row<Value>[]
  /** The value of the schema's `related` resource, once it is known. */
  readonly related?: Related
}

/** The part of a resource that checks input. */
export interface Schema<Value, Related = unknown> {
  readonly id: string
  /** What a new row or an empty form starts with. */
  readonly blank?: Draft<Value>
  /** Fields that are never stored in a draft, and that a router may read back as empty. */
  readonly secrets?: readonly string[]
  /** Another resource that the rules depend on, such as the LAN for a static lease. */
  readonly related?: Source
  rules?(draft: Draft<Value>, context: RuleContext<Value, Related>): Rules<Value>
}

/** Compares two field values, lists included. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

/** The fields of `value` that pass a test. */
export const filterFields = (value: object, keep: (name: string, field: unknown) => unknown): Record<string, unknown> =>
  Object.fromEntries(Object.entries(value).filter(([name, field]) => keep(name, field)))

/** The fields of `next` that `other` has too, with another value. */
export const differingFields = (next: object, other: object): string[] =>
  Object.entries(other).flatMap(([key, value]) => {
    const wanted = (next as Record<string, unknown>)[key]
    return value === undefined || wanted === undefined || isSame(wanted, value) ? [] : key
  })

/**
 * Cleans a draft and collects its problems. With `stored`, an untouched field keeps its stored value, and a fault
 * that it had already (a secret read back as empty, say) does not block saving the rest.
 */
export function validate<Value, Related>(
  schema: Schema<Value, Related>,
  draft: Draft<Value>,
  context: RuleContext<Value, Related> = {},
  stored?: Partial<Value>,
): { value: Value; problems: Problems<Value> } {
  const rules: Rules<Value> = schema.rules?.(draft, { ...context, stored }) ?? {}
  const inherited = stored && validate(schema, stored as Draft<Value>, context).problems
  const value = { ...draft } as Partial<Value>
  const problems: Problems<Value> = {}

  for (const key in rules) {
    const rule = rules[key]
    if (rule === undefined || draft[key] === undefined) continue
    const untouched = stored && isSame(draft[key], stored[key])
    try {
      value[key] = rule ? rule(draft[key], value) : ((schema.blank ?? stored) as Partial<Value> | undefined)?.[key]
      if (untouched && rule) value[key] = stored[key]
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      if (untouched && inherited?.[key]?.code === error.problem.code) continue
      problems[key] = error.problem
      value[key] = undefined
    }
  }
  return { value: value as Value, problems }
}
