import type * as kit from '@router/console-kit/device'

type Kit = typeof kit

type StockId = {
  [Name in keyof Kit]: Kit[Name] extends { kind: 'settings' | 'collection' | 'command' } ? Name : never
}[keyof Kit]

type FieldOf<Resource> = Resource extends kit.Schema<infer Value, infer _Related> ? keyof Value : never

type Mode = 'hidden' | 'locked'

/** The id of a stock resource that can be changed or run, or of one of your own. */
export type ResourceId = StockId | (string & {})

/** Fields to hide or lock, by resource id. */
export type BrandFields = { [Id in StockId]?: Partial<Record<FieldOf<Kit[Id]>, Mode>> } & Record<
  string,
  Record<string, Mode | undefined> | undefined
>
