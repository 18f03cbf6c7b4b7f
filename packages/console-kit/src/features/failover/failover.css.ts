import { style } from '@vanilla-extract/css'

export const name = style({ flex: '1 1 55%' })
