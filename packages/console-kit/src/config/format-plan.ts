import { messages as acl } from '../features/acl/messages/en'
import { messages as configDiff } from '../features/config-diff/messages/en'
import { messages as wifi } from '../features/wifi/messages/en'
import { messages as problems } from '../forms/problems/messages/en'
import { messages as warnings } from '../forms/warnings/messages/en'
import { createFormat } from '../i18n/create-format'
import type { Messages } from '../i18n/messages'
import type { FieldChange, Plan, PlanStep } from './plan'
import { sideOf, skippedSentences, warningSentence } from './plan-sentences'

const SIGNS = { update: '~', edit: '~', add: '+', remove: '-' }
const SIDES = { update: ['from', 'to'], edit: ['from', 'to'], add: ['to'], remove: ['from'] } as const

function inEnglish({ texts }: Messages): Record<string, (parameters?: Record<string, unknown>) => string> {
  const format = createFormat('en')
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, (parameters) => format(text, parameters)]))
}

function linesOf({ resource, action, row, changes, disruptive }: PlanStep): string[] {
  const valuesOf = (change: FieldChange) =>
    change.secret
      ? '(not shown)'
      : SIDES[action].map((side) => JSON.stringify(sideOf(change, side) ?? null)).join(' -> ')
  const heading = [SIGNS[action], resource, row, disruptive && '(may cut the connection)'].filter(Boolean).join(' ')
  return [heading, ...changes.map((change) => `    ${change.field}: ${valuesOf(change)}`)]
}

/** A plan as English text, for a terminal or a log. It is empty if there is nothing to say. */
export function formatPlan({ steps, warnings: found, skipped, move }: Plan): string {
  const texts = {
    configDiff: inEnglish(configDiff),
    problems: inEnglish(problems),
    warnings: inEnglish(warnings),
    acl: inEnglish(acl),
    wifi: inEnglish(wifi),
  }
  return [
    ...steps.flatMap(linesOf),
    ...(move ? [`Warning: ${texts.configDiff.move?.(move)}`] : []),
    ...found.map((warning) => `Warning: ${warningSentence(warning, texts)}`),
    ...skippedSentences(skipped, texts).map((sentence) => `Left out: ${sentence}`),
  ].join('\n')
}
