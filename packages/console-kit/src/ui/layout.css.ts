import { style } from '@vanilla-extract/css'
import { space, tokens } from '../theme/tokens'

export const stack = style({ display: 'flex', flexDirection: 'column', gap: space(4), minWidth: 0 })

export const columns = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 340px), 1fr))',
  gap: space(4),
})

export const row = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2) })

export const muted = style({ margin: 0, color: tokens.mutedText, fontWeight: 400 })
