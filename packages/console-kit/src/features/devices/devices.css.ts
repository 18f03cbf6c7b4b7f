import { style } from '@vanilla-extract/css'
import { focusRing, hairline } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const line = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(3),
  paddingBlock: space(2.5),
  borderBlockStart: hairline,
})

/** A whole line that is a button. */
export const opener = style({
  ...focusRing,
  width: '100%',
  paddingInline: 0,
  borderInline: 0,
  borderBlockEnd: 0,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  textAlign: 'start',
  cursor: 'pointer',
  ':hover': { color: tokens.accentText },
  '::after': { content: '"›" / ""', color: tokens.mutedText, fontSize: 22 },
})

export const text = style({ display: 'grid', flex: 1, minWidth: '45%', overflowWrap: 'anywhere' })

export const pauses = style({ display: 'flex', flexWrap: 'wrap', gap: space(2) })

export const pause = style({ flex: 'auto' })
