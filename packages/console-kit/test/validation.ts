import fc from 'fast-check'
import { expect } from 'vitest'
import { InputError } from '../src/model/problem'
import { type Draft, type RuleContext, type Schema, validate } from '../src/model/schema'

/** The problem codes of a draft, in the order of its rules. */
export const codesOf = <Value, Related>(
  schema: Schema<Value, Related>,
  draft: NoInfer<Draft<Value>>,
  context?: NoInfer<RuleContext<Value, Related>>,
) => Object.values<{ code: string } | undefined>(validate(schema, draft, context).problems).map((p) => p?.code)

/** Whatever it is given, a parser throws only `InputError`, and leaves its own output as it is. */
export function expectOnlyInputErrors(parser: (value: unknown) => unknown) {
  const input = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d.hm~ -]{0,32}$/), fc.jsonValue())
  const property = fc.property(input, (value) => {
    try {
      expect(parser(parser(value))).toBe(parser(value))
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  })
  fc.assert(property, { seed: 3, numRuns: 500 })
}

/** Matches the error of a write that is refused for one field. */
export const refusal = (field: string, code: string) => ({ kind: 'invalid', problems: { [field]: { code } } })
