import { style } from '@vanilla-extract/css'

export const rowActions = style({ display: 'flex' })
