import { InputError, type Problem } from '../src/model/problem'

/** What a parser makes of an input: its clean form, or its problem. Any other error fails the test. */
export function outcome<Value>(parser: (input: unknown) => Value, input: unknown): Value | Problem {
  try {
    return parser(input)
  } catch (error) {
    if (error instanceof InputError) return error.problem
    throw error
  }
}
