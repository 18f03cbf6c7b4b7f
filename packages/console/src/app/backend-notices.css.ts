import { style } from '@vanilla-extract/css'

// Unlike a toast, it may hold a link.
export const countdown = style({ pointerEvents: 'auto' })
