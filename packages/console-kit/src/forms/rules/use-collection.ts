import type { CallOptions } from '../../device/link'
import { useDevice } from '../../hooks/use-device'
import { type ResourceResult, useResource } from '../../hooks/use-resource'
import type { Collection, Row, Source } from '../../model/resource'
import type { Draft } from '../../model/schema'
import type { Review } from '../warnings/review'
import { useReview } from '../warnings/use-review'

/** How a list of rules is changed. Each may reject with a `DeviceError`. */
export interface RowHandlers<Fields> {
  /** Gets the whole new rule, clean. */
  onAdd(fields: Fields, options?: CallOptions): unknown
  /** Gets the row as it was shown, and the fields that changed. */
  onUpdate(row: Row<Fields>, changes: Partial<Fields>, options?: CallOptions): unknown
  /** Called once the user has confirmed. */
  onRemove(row: Row<Fields>, options?: CallOptions): unknown
}

/** A collection's rows, and the ways to change them. */
export interface CollectionResult<Fields, Related = unknown>
  extends Partial<ResourceResult<readonly Row<Fields>[]>>,
    RowHandlers<Fields> {
  readonly schema: Collection<Fields, Related>
  readonly related?: Related
  /** The questions and marks of the list. */
  readonly review?: Review
}

/**
 * A collection of the router, ready for `RuleList`.
 *
 * @example
 * const rules = useCollection(aclRules)
 * return <button onClick={() => rules.value?.forEach((row) => rules.onRemove(row))}>Clear</button>
 */
export function useCollection<Fields, Related>(schema: Collection<Fields, Related>): CollectionResult<Fields, Related> {
  const device = useDevice()
  const state = useResource<Source>(schema) as ResourceResult<Row<Fields>[]>
  const seen = state.value && { ...state, value: state.value }
  return {
    ...state,
    schema,
    related: useResource(schema.related).value,
    review: useReview(schema),
    onAdd: (fields, options) => device.add(schema, fields as Draft<Fields>, options),
    onUpdate: (row, changes, options) => device.edit(schema, row, changes as Draft<Fields>, { ...options, seen }),
    onRemove: (row, options) => device.remove(schema, row, { ...options, seen }),
  }
}
