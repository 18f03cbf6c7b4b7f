import type { Problems } from '../model/problem'
import { type RuleContext, validate } from '../model/schema'
import type { ConfigFields } from './config'
import type { Described } from './description'
import { saysSame } from './write'

export interface Judgement {
  /** The clean form of the draft. A field at fault stays as it was written. */
  readonly value: ConfigFields
  readonly problems?: Problems
  /** The fields that do not apply. */
  readonly idle: readonly string[]
}

/** What the device will make of settings or a row when it is asked to save them. */
export function judgeEntry(
  { resource, fields, refuses }: Described,
  draft: ConfigFields,
  context: RuleContext<ConfigFields>,
  stored?: ConfigFields,
): Judgement {
  const { value, problems } = validate(resource, draft, context, stored)
  const found: Problems = { ...refuses?.(draft, { ...context, stored }), ...problems }
  // A form offers only these in a select, so the model has no rule for them.
  for (const [field, written] of Object.entries(draft)) {
    const isOffered = fields?.[field]?.enum?.includes(written as string) ?? true
    if (!isOffered && !saysSame(written, stored?.[field])) found[field] = { code: 'choice' }
  }
  const rules = resource.rules?.(draft, context) ?? {}
  return {
    value: Object.fromEntries(Object.keys(draft).map((field) => [field, value[field] ?? draft[field]])),
    problems: Object.keys(found).length ? found : undefined,
    idle: Object.keys(draft).filter((field) => rules[field] === false),
  }
}
