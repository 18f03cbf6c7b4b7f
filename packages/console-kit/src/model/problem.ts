/** Why an input was refused: a code, and the values that its message names. */
export interface Problem {
  readonly code: string
  /** The line of a list that holds the fault, from 1. */
  readonly line?: number
  readonly [detail: string]: string | number | undefined
}

/** Problems by field name. */
export type Problems<Value = Record<string, unknown>> = { [Key in keyof Value]?: Problem }

/** What a parser throws for bad input. */
export class InputError extends Error {
  declare readonly problem: Problem

  constructor(problem: Problem) {
    super(problem.code)
    this.problem = problem
  }
}

/** Refuses an input from inside a parser. */
export function refuse(code: string, details?: Record<string, string | number>): never {
  throw new InputError({ code, ...details })
}
