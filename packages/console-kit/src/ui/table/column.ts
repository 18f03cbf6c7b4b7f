import type { ReactNode } from 'react'

/** One column: its title, the value that it sorts and filters by, and how that is drawn if not as text. */
export type Column<Item> = readonly [
  title: string,
  value?: (item: Item) => string | number | null | undefined,
  render?: (item: Item) => ReactNode,
]
