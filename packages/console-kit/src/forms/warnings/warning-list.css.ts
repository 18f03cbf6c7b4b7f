import { style } from '@vanilla-extract/css'

export const entries = style({ margin: 0, overflowWrap: 'anywhere' })
