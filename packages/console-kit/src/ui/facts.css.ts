import { style } from '@vanilla-extract/css'
import { space, tokens } from '../theme/tokens'

export const list = style({ display: 'grid', gap: space(2), maxWidth: 520, margin: 0 })

export const fact = style({ display: 'flex', flexWrap: 'wrap', columnGap: space(4) })

export const label = style({ color: tokens.mutedText })

export const value = style({ margin: 0, marginInlineStart: 'auto', textAlign: 'end', whiteSpace: 'pre-wrap' })
