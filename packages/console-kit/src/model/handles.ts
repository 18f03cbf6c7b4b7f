export interface Handle {
  /** Names the resource in back ends, caches and drafts. It equals the name of the export. */
  readonly id: string
}

export interface Readable extends Handle {
  /** Re-read this often while something shows it. Without it, it is read when first shown and after writes. */
  readonly pollMs?: number
}

/** One entry of a collection. A read-only row holds more than the model can express. */
export type Row<Fields> = Partial<Fields> & {
  readonly id: string
  readonly readOnly?: boolean
  /** All that a read-only row holds, in the router's own words. */
  readonly details?: string
  /** What the router says about the row beside its fields. It is never written. */
  readonly facts?: Readonly<Record<string, string | undefined>>
}

/** A resource that has a value to read. */
export interface Source extends Readable {
  readonly kind: 'reading' | 'settings' | 'collection'
  readonly public?: boolean
}
