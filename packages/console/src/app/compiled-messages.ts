// The build rewrites `t.key(parameters)` to `message(index, parameters)`. A page has one language for its lifetime.

import { choosePlurals } from './plurals'

/** Whether any text in the image has a plural. The minifier fills it in. */
declare const HAS_PLURALS: boolean

type Parameters = Record<string, unknown>

let texts: Readonly<Record<number, string>> = {}

export function setTexts(loaded: typeof texts): void {
  texts = loaded
}

export function message(index: number, parameters?: Parameters): string {
  const text = `${texts[index]}`
  const chosen = import.meta.env.DEV || HAS_PLURALS ? choosePlurals(text, parameters) : text
  return chosen.replace(/{(\w+)}/g, (_, name) => `${parameters?.[name] ?? ''}`)
}

/** A whole translator, for code that picks a key at run time. */
export const keyedMessages = (indices: Record<string, number>): Record<string, (parameters?: Parameters) => string> =>
  Object.fromEntries(
    Object.entries(indices).map(([key, index]) => [key, (parameters?: Parameters) => message(index, parameters)]),
  )
