import type { Collection, Settings } from '../../../model/resource'
import { type Draft, filterFields, isSame } from '../../../model/schema'
import { hiding, secretsIn } from '../hide-secrets'
import { type Fields, settingsIn } from '../settings-in'

/** One save. A new row has no `before`, and a removed one no `after`. It holds no secret. */
export interface SavedChange {
  /** The id of the resource. */
  readonly id: string
  /** In milliseconds since the epoch. */
  readonly time: number
  /** The router and the user. */
  readonly owner: string
  /** Of settings, the fields that changed. Of a row, all. */
  readonly before?: Fields
  readonly after?: Fields
  /** The fields that changed too, but are secret. They rule out Undo. */
  readonly withheld: readonly string[]
  readonly isUndone?: boolean
}

export type AnySettings = Settings<Fields>
export type AnyCollection = Collection<Fields>

export const rowFields = ({ blank }: AnyCollection, row: object): Fields =>
  filterFields(settingsIn(row), (name) => name in blank)

/** The fields that a save changed, and those that it brought into use or out of it, as a new protocol does. */
export function changedSettings(resource: AnySettings, old: Fields, now: Fields, asked: object): [Fields, Fields] {
  const [oldRules, newRules] = [old, now].map((value) => resource.rules?.(value as Draft<Fields>, {}) ?? {})
  const isChanged = (name: string) =>
    (name in asked && !isSame(old[name], now[name])) || (oldRules?.[name] === false) !== (newRules?.[name] === false)
  return [
    filterFields(settingsIn(old), (name) => isChanged(name) && oldRules?.[name] !== false),
    filterFields(settingsIn(now), (name) => isChanged(name) && newRules?.[name] !== false),
  ]
}

/**
 * Both sides of a change without their secrets, or nothing if it changed nothing. `old` and `now` are the whole
 * settings or row, and `asked` is what was sent.
 */
export function withoutSecrets(
  secrets: readonly string[] = [],
  [before, after]: readonly (Fields | undefined)[],
  [old, now, asked]: readonly (Fields | undefined)[],
): Pick<SavedChange, 'before' | 'after' | 'withheld'> | undefined {
  const hide = hiding(secretsIn([old, now, asked], secrets))
  const echoes = (value: unknown) => [value].flat().some((item) => typeof item === 'string' && hide(item) !== item)
  const isSecret = (name: string) => secrets.includes(name) || echoes(before?.[name]) || echoes(after?.[name])
  // A router may read a secret back as empty, so only what was sent shows a new one.
  const isChanged = (name: string) => !isSame(old?.[name] ?? '', asked?.[name] ?? now?.[name] ?? '')
  const withheld = Object.keys({ ...before, ...after, ...asked }).filter((name) => isSecret(name) && isChanged(name))
  const [keptBefore, keptAfter] = [before, after].map((side) => side && filterFields(side, (name) => !isSecret(name)))
  if (isSame(keptBefore, keptAfter) && !withheld.length) return undefined
  return { before: keptBefore, after: keptAfter, withheld }
}
