export const median = (values: number[]): number =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN

/** Measures `runs` times, one after the other, and gives the median of each figure. */
export async function medians<Figure extends string>(
  runs: number,
  measure: () => Promise<Record<Figure, number>>,
): Promise<Record<Figure, number>> {
  const results: Record<Figure, number>[] = []
  while (results.length < runs) results.push(await measure())
  const names = Object.keys(results[0] ?? {}) as Figure[]
  const entries = names.map((name) => [name, median(results.map((result) => result[name]))])
  return Object.fromEntries(entries)
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en')
export const ms = (value: number): string => `${whole(value)} ms`
export const kB = (bytes: number): string => `${whole(bytes / 1000)} kB`

/** Prints Markdown, as docs/performance.md has it. */
export function printTable([head = [], ...rows]: string[][]): void {
  const rule = head.map((_, column) => (column ? '--:' : '---'))
  console.log(`\n${[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`)
}
