/** The options of a select whose values are shown in capitals. */
export const inCapitals = (...values: string[]): (readonly [string, string])[] =>
  values.map((value) => [value, value.toUpperCase()] as const)
