import { minifySync } from 'vite'
import { findVariables, type Variable } from './find-variables'

// In the order in which the minifier gives them out, so the first are the commonest and cost the fewest bits.
const LETTERS = [...'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ_$'].map((letter) => letter.charCodeAt(0))
const UNNAMED = 0
const WINDOW = 32_000
const LONGEST_CONTEXT = 30
// The second pass sees the names that follow a variable, too.
const PASSES = 2

/** Roughly the bits that gzip saves by a repeat. The factors are fitted to the stock images. */
const bitsSaved = (length: number, distance: number) => 4 + 1.5 * length - Math.log2(distance) / 2

/** For each variable, those that must have another name: one of the two is used where the other hides names. */
function rivalsOf(
  variables: readonly Variable[],
  variableAt: readonly (Variable | undefined)[],
): Map<Variable, Set<Variable>> {
  const rivals = new Map(variables.map((variable) => [variable, new Set<Variable>()]))
  for (const inner of variables) {
    if (!inner.isLocal || !inner.scope) continue
    const { start, end } = inner.scope
    for (let place = start; place < end; place++) {
      const outer = variableAt[place]
      if (!outer || outer === inner || (outer.scope && (outer.scope.start > start || outer.scope.end < end))) continue
      rivals.get(inner)?.add(outer)
      rivals.get(outer)?.add(inner)
    }
  }
  return rivals
}

/** Gives each local of a minified module the letter with which the code around it repeats the most other code. */
export function renameLocals(code: string): string {
  const variables = findVariables(code).filter(({ name }) => name.length === 1)
  const locals = variables.filter(({ isLocal, isShorthand }) => isLocal && !isShorthand)
  const text = Uint16Array.from({ length: code.length }, (_, place) => code.charCodeAt(place))
  const variableAt = Array<Variable | undefined>(code.length).fill(undefined)
  const placesByNeighbours = new Map<string, number[]>()
  const neighboursOf = (place: number) => `${code[place - 1]}${code[place + 1]}`
  for (const variable of variables)
    for (const place of variable.places) {
      variableAt[place] = variable
      const alike = placesByNeighbours.get(neighboursOf(place)) ?? []
      alike.push(place)
      placesByNeighbours.set(neighboursOf(place), alike)
    }
  const rivals = rivalsOf(variables, variableAt)

  /** How far the code beside two places agrees, if the variable at `here` takes the name at `there`. */
  function agreement(here: number, there: number, direction: 1 | -1): number {
    let length = 0
    for (let offset = direction; Math.abs(offset) <= LONGEST_CONTEXT; offset += direction) {
      const ours = variableAt[here + offset] === variableAt[here] ? text[there] : text[here + offset]
      const theirs = text[there + offset]
      const mayAgree = direction > 0 && !(ours && theirs) && variableAt[here + offset] && variableAt[there + offset]
      if (ours && ours === theirs) length += 1
      else if (mayAgree) length += 0.5
      else break
    }
    return length
  }

  /** By letter, the most that it would save at one place. */
  function savingsAt(here: number): Float64Array {
    const savings = new Float64Array(128)
    for (const there of placesByNeighbours.get(neighboursOf(here)) ?? []) {
      const letter = text[there]
      const distance = Math.abs(here - there)
      if (!letter || distance > WINDOW || variableAt[there] === variableAt[here]) continue
      const saved = bitsSaved(agreement(here, there, -1) + agreement(here, there, 1), distance)
      savings[letter] = Math.max(savings[letter] ?? 0, saved)
    }
    return savings
  }

  function bestLetter(variable: Variable): number | undefined {
    const taken = new Set([...(rivals.get(variable) ?? [])].map(({ places: [first = 0] }) => text[first]))
    const savings = variable.places.map(savingsAt)
    const scores = LETTERS.map((letter, rank) =>
      taken.has(letter)
        ? -Infinity
        : savings.reduce((sum, saved) => sum + (saved[letter] ?? 0) - Math.log2(rank + 1), 0),
    )
    const best = Math.max(...scores)
    return best > -Infinity ? LETTERS[scores.indexOf(best)] : undefined
  }

  const name = ({ places }: Variable, letter: number) => {
    for (const place of places) text[place] = letter
  }
  for (const local of locals) name(local, UNNAMED)
  for (let pass = 0; pass < PASSES; pass++)
    for (const local of locals) {
      const letter = bestLetter(local)
      if (!letter) return code
      name(local, letter)
    }
  return Array.from(text, (unit) => String.fromCharCode(unit)).join('')
}

/** The minifier names variables by their scopes alone, so it makes one script of two that differ only in names. */
export function differOnlyInNames(first: string, second: string): boolean {
  const canonical = (code: string) => minifySync('script.js', code, { module: true, compress: false }).code
  return canonical(first) === canonical(second)
}
