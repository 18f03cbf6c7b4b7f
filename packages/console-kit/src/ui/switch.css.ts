import { style } from '@vanilla-extract/css'
import { focusRing, TOUCH } from '../theme/mixins'
import { tokens } from '../theme/tokens'

export const toggle = style({
  ...focusRing,
  appearance: 'none',
  flex: 'none',
  width: 40,
  height: 24,
  margin: 0,
  borderRadius: `calc(${tokens.radius} * 1.2)`,
  background: tokens.controlBorder,
  verticalAlign: 'middle',
  cursor: 'pointer',
  '::before': {
    content: '',
    display: 'block',
    width: 18,
    height: 18,
    margin: 3,
    borderRadius: 'inherit',
    background: tokens.surface,
  },
  ':checked': { background: tokens.accentText },
  ':disabled': { opacity: 0.55, cursor: 'default' },
  selectors: { '&:checked::before': { marginInlineStart: 19 } },
  '@media': { [TOUCH]: { marginBlock: 10 }, '(forced-colors: active)': { appearance: 'auto' } },
})
