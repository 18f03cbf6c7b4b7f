import { closest } from 'fastest-levenshtein'

/** A fault in what the user gave. Commands print its message without a stack. */
export class UserError extends Error {}

/** Names something unknown, and the nearest thing that is known. */
export const unknown = (what: string, name: string, known: Iterable<string>): string => {
  const candidates = [...known]
  return `Unknown ${what} "${name}".${candidates.length ? ` Did you mean "${closest(name, candidates)}"?` : ''}`
}

export function failOn(problems: string[], where: string): void {
  if (problems.length) throw new UserError(`${where}:\n${problems.map((problem) => `  - ${problem}`).join('\n')}`)
}
