import { style } from '@vanilla-extract/css'
import { focusRing, TOUCH } from '../theme/mixins'
import { tokens } from '../theme/tokens'

export const opener = style({
  ...focusRing,
  minHeight: 24,
  padding: 0,
  border: 0,
  background: 'none',
  color: tokens.accentText,
  font: 'inherit',
  fontWeight: 600,
  textAlign: 'inherit',
  cursor: 'pointer',
  ':hover': { textDecoration: 'underline' },
  '@media': { [TOUCH]: { minHeight: 44 } },
})
