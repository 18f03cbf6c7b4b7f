/** The fields of one resource, or of one row. */
export type ConfigFields = Readonly<Record<string, unknown>>

/** A router's settings as plain JSON. Whatever it leaves out stays as it is. */
export interface Config {
  /** Where an editor finds the JSON Schema. */
  readonly $schema?: string
  readonly version: 1
  /** By resource id: the fields of settings, or the rows of a collection. */
  readonly resources: Readonly<Record<string, ConfigFields | readonly ConfigFields[]>>
}

/** One fault in a config. It never quotes a value, which might be a password. */
export interface ConfigProblem {
  /** The keys and indexes that lead to it. */
  readonly path: readonly (string | number)[]
  /** From 1, if the config was text. */
  readonly line?: number
  readonly message: string
}

function describe({ path, line, message }: ConfigProblem): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
  const place = [line && `line ${line}`, steps.join('').replace(/^\./, '')].filter(Boolean).join(', ')
  return place ? `${place}: ${message}` : message
}

/** A config that is wrong for every router. Its message has a line for each of its `problems`. */
export class ConfigError extends Error {
  override name = 'ConfigError'
  readonly problems: readonly ConfigProblem[]

  constructor(problems: readonly ConfigProblem[]) {
    super(problems.map(describe).join('\n'))
    this.problems = problems
  }
}
