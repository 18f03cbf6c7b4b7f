import type { Problem } from '../model/problem'
import type { FieldChange, PlanWarning, Skipped } from './plan'

/** One namespace's messages in some language. */
type Texts = object

/** The messages that a plan is worded with, by namespace. */
export interface PlanTexts {
  readonly configDiff: Texts
  readonly problems: Texts
  readonly warnings: Texts
  readonly acl: Texts
  readonly wifi: Texts
}

function say(texts: Texts, key: string, parameters?: object): string | undefined {
  return (texts as Record<string, ((parameters?: object) => string) | undefined>)[key]?.(parameters)
}

const placeOf = (...parts: (string | undefined)[]) => [...new Set(parts)].filter(Boolean).join(' · ')

/** Of a list that changes, only the entries that the other side lacks: a block list may have thousands. */
export function sideOf(change: FieldChange, side: 'from' | 'to'): unknown {
  const value = change[side]
  const other = change[side === 'from' ? 'to' : 'from']
  if (!Array.isArray(value) || !Array.isArray(other)) return value
  const shared = new Set(other)
  const own = value.filter((entry) => !shared.has(entry))
  return own.length < value.length ? ['…', ...own] : own
}

/** Where a warning applies, and what it means. */
export function warningSentence({ resource, row, subject, code, text }: PlanWarning, texts: PlanTexts): string {
  const borrowed: Record<string, string | undefined> = {
    openNetwork: say(texts.wifi, 'openWarning'),
    lockOut: say(texts.acl, 'lockOutWarning'),
    blocksAll: say(texts.acl, 'blocksAll'),
    dropsPorts: say(texts.acl, 'dropsPorts'),
  }
  const sentence = text ?? borrowed[code] ?? say(texts.warnings, code) ?? code
  // Such a sentence introduces its subject.
  if (/[:：]$/.test(sentence)) return `${placeOf(resource, row)}: ${sentence} ${subject ?? ''}`
  return `${placeOf(resource, row, subject)}: ${sentence}`
}

function problemSentence(problem: Problem, { problems, configDiff, wifi }: PlanTexts): string | undefined {
  if (['inapplicable', 'choice', 'oneCountry'].includes(problem.code)) return say(configDiff, problem.code)
  if (problem.code === 'stopsRadio') return say(wifi, problem.code)
  // A feature words its own codes in its form. The code is the next best thing.
  const sentence = say(problems, problem.code, problem) ?? `${say(problems, 'invalid')} (${problem.code})`
  return problem.range ? `${sentence} (${problem.range})` : sentence
}

function causeOf({ field, reason, problems = {} }: Skipped, texts: PlanTexts): string {
  const faults = Object.entries(problems).flatMap(([name, problem]) =>
    problem ? [name === field ? problemSentence(problem, texts) : `${name}: ${problemSentence(problem, texts)}`] : [],
  )
  return faults.join(' ') || `${say(texts.configDiff, reason)}`
}

/** What is left out, with each cause once: another model of router may lack dozens of settings. */
export function skippedSentences(skipped: readonly Skipped[], texts: PlanTexts): string[] {
  const places = new Map<string, string[]>()
  for (const entry of skipped) {
    const cause = causeOf(entry, texts)
    places.set(cause, [...(places.get(cause) ?? []), placeOf(entry.resource, entry.row, entry.field)])
  }
  return [...places].map(([cause, list]) => `${list.join(', ')}: ${cause}`)
}
