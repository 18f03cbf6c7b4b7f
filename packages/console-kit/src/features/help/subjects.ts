import { STOCK_RESOURCES } from '../../config/stock-resources'
import type { Source } from '../../model/resource'
import type { Schema } from '../../model/schema'

/** Settings or a collection. */
export type Saveable = Source & Pick<Schema<object>, 'secrets'>

/** Something that can be saved, and the screens that show it. */
export type Subject = readonly [resource: Saveable, ...routes: string[]]

/** A firmware build puts those of its image here instead, so that the pack brings in no other feature. */
export const SUBJECTS: readonly Subject[] = STOCK_RESOURCES.map(({ resource }) => [resource])
