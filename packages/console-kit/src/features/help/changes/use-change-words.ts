import { messages as labels } from '../../../forms/labels/messages/en'
import { useLocale } from '../../../i18n/language'
import { useMessages } from '../../../i18n/use-messages'
import { weekdayNames } from '../../../model/schedule'
import { isSame } from '../../../model/schema'
import { useEncryptionOptions } from '../../wifi/encryption-options'
import { useNameOf } from '../check/use-check-words'
import { messages } from '../messages/en'
import type { SavedChange } from './saved-change'
import { useFieldLabels } from './use-field-labels'

const MAX_LENGTH = 80

/** `synFloodProtection` becomes `Syn flood protection`. */
export const spellOut = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase())

const isBlank = (value: unknown) => !`${value ?? ''}`

/** A change as lines such as "WiFi name: Router-0001 → Harbour". */
export function useChangeWords(): (change: SavedChange) => string[] {
  const t = useMessages(messages)
  const label = useMessages(labels)
  const fieldLabels = useFieldLabels()
  const nameOf = useNameOf()
  const choices: Record<string, Iterable<readonly [unknown, string, ...unknown[]]>> = {
    encryption: useEncryptionOptions(),
    weekdays: weekdayNames(useLocale()),
    channel: [[0, label.auto()]],
  }

  function wordsOf(field: string, value: unknown): string {
    if (isBlank(value)) return label.none()
    if (typeof value === 'boolean') return value ? label.on() : label.off()
    if (field === 'protocol') return `${value}`.toUpperCase()
    const wordOf = (item: unknown) =>
      [...(choices[field] ?? [])].find(([choice]) => choice === item)?.[1] ??
      (field.startsWith('mac') ? nameOf(`${item}`) : item)
    const text = [value].flat().map(wordOf).join(', ')
    return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text
  }

  function differenceOf(field: string, old: unknown, now: unknown): string {
    if (old === undefined || now === undefined) return wordsOf(field, old ?? now)
    if (!Array.isArray(old) || !Array.isArray(now)) return `${wordsOf(field, old)} → ${wordsOf(field, now)}`
    const only = (sign: string, items: unknown[], others: unknown[]) => {
      const own = items.filter((item) => !others.includes(item))
      return own.length ? `${sign} ${wordsOf(field, own)}` : []
    }
    return [only('+', now, old), only('−', old, now)].flat().join('; ')
  }

  return ({ before, after, withheld }) => {
    const line = (field: string, words: string) => `${fieldLabels[field] ?? spellOut(field)}: ${words}`
    const shown = after ?? before ?? {}
    const isEdit = before && after
    const fields = Object.keys(shown).filter((field) =>
      isEdit ? !isSame(before[field], after[field]) : !isBlank(shown[field]) && shown[field] !== true,
    )
    // An edited row is told from the others by what has stayed.
    const key = isEdit && ['name', 'ssid', 'mac', 'target'].find((field) => shown[field] && !fields.includes(field))
    return [
      ...(key ? [wordsOf(key, shown[key])] : []),
      ...fields.map((field) => line(field, differenceOf(field, before?.[field], after?.[field]))),
      ...withheld.map((field) => line(field, t.secret())),
    ]
  }
}
