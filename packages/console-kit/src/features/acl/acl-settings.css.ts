import { style } from '@vanilla-extract/css'
import { space } from '../../theme/tokens'

export const layout = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: space(4) })

export const rules = style({ flex: '99 1 770px' })

export const filter = style({ flex: '1 1 200px' })

export const unbroken = style({ overflowWrap: 'normal' })
