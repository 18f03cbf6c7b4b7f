type JsonType = 'boolean' | 'string' | 'integer' | 'number' | 'array'

/** The JSON Schema of one field. */
export interface FieldType {
  readonly type: JsonType | readonly JsonType[]
  /** The only values that there are. */
  readonly enum?: readonly string[]
  /** The usual values, where a router may know more. */
  readonly examples?: readonly string[]
  readonly items?: FieldType
}

export const flag: FieldType = { type: 'boolean' }
export const text: FieldType = { type: 'string' }
export const integer: FieldType = { type: 'integer' }
export const decimal: FieldType = { type: 'number' }
/** Such as a port, which may also be a range. */
export const textOrInteger: FieldType = { type: ['string', 'integer'] }

export const listOf = (items: FieldType): FieldType => ({ type: 'array', items })
export const oneOf = (...values: string[]): FieldType => ({ type: 'string', enum: values })
export const usually = (...values: string[]): FieldType => ({ type: 'string', examples: values })

const TESTS: Record<JsonType, (value: unknown) => boolean> = {
  boolean: (value) => typeof value === 'boolean',
  string: (value) => typeof value === 'string',
  integer: Number.isInteger,
  number: Number.isFinite,
  array: Array.isArray,
}

const WORDS: Record<JsonType, string> = {
  boolean: 'true or false, without quotes',
  string: 'text in quotes',
  integer: 'a whole number, without quotes',
  number: 'a number, without quotes',
  array: 'a list in [ ]',
}

export const hasType = (value: unknown, { type }: FieldType): boolean =>
  [type].flat().some((name) => TESTS[name](value))

export const wordsFor = ({ type }: FieldType): string =>
  [type]
    .flat()
    .map((name) => WORDS[name])
    .join(' or ')
