import { style } from '@vanilla-extract/css'

// A meter has no width of its own where cells are stacked.
export const bar = style({ minWidth: 120 })
