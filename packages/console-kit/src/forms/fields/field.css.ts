import { style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

export const field = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space(1) })

export const label = style({ flex: 1, fontWeight: 500 })

export const line = style({ display: 'flex', alignItems: 'center', gap: space(2) })

export const suffix = style({ flex: 'none', color: tokens.mutedText })

export const hint = style({ color: tokens.mutedText, fontSize: 13 })

export const problem = style({ color: tokens.danger, fontSize: 13 })
