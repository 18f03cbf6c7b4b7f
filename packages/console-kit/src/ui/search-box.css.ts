import { style } from '@vanilla-extract/css'

export const box = style({ flex: '1 1 140px', maxWidth: 340 })
