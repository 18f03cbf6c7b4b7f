import { differingFields, filterFields, isSame, type Schema } from '../model/schema'
import type { Values } from './input'

type WithSecrets = Pick<Schema<unknown>, 'secrets'>

export const pick = (value: object, fields: readonly string[]): object =>
  filterFields(value, (key) => fields.includes(key))

/** A value without what routers normalise: letter case, line ends, outer spaces, a `/32`, the order of a list. */
function loosely(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(loosely).sort()
  if (typeof value !== 'string') return value
  return value
    .toLowerCase()
    .replace(/\r|\/32$/g, '')
    .trim()
}

/** The fields that the router did not keep. It may hide a secret, or normalise anything else. */
export const unkeptFields = ({ secrets }: WithSecrets, wanted: object, read: object, before?: object): string[] =>
  differingFields(wanted, read).filter((key) => {
    const [asked, kept, old] = [wanted, read, before].map((value) => (value as Values | undefined)?.[key])
    if (secrets?.includes(key)) return kept
    // A text that has not moved was ignored, however close it is.
    return kept === old || !isSame(loosely(asked), loosely(kept))
  })

/** Whether a change is only to secrets that the router reads back as blank. */
export const isConcealed = ({ secrets }: WithSecrets, changed: readonly string[], read?: object): boolean =>
  changed.length > 0 && changed.every((key) => secrets?.includes(key) && !(read as Values | undefined)?.[key])
