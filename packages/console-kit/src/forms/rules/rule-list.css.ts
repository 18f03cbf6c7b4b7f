import { style } from '@vanilla-extract/css'

export const rowActions = style({ display: 'flex' })

export const details = style({ display: 'block', minWidth: '26ch', fontSize: '0.75em', whiteSpace: 'normal' })
