import { style } from '@vanilla-extract/css'
import { hairline } from '../../theme/mixins'
import { tokens } from '../../theme/tokens'

export const plot = style({ display: 'flex', gap: '0.6%', height: 164, borderBlock: hairline })

export const column = style({ flex: 1, display: 'grid', alignItems: 'end', ':hover': { background: tokens.border } })

export const bar = style({ width: '100%', maxWidth: 64, marginInline: 'auto', background: tokens.accent })

export const ends = style({ display: 'flex', justifyContent: 'space-between' })
