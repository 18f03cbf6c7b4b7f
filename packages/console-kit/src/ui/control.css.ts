import { style } from '@vanilla-extract/css'
import { focusRing, RTL, smallRadius, TOUCH } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

export const control = style({
  ...focusRing,
  boxSizing: 'border-box',
  width: '100%',
  minWidth: 0,
  minHeight: space(9),
  padding: space(1.5, 2.5),
  border: `1px solid ${tokens.controlBorder}`,
  borderRadius: smallRadius,
  background: tokens.surface,
  color: tokens.text,
  font: 'inherit',
  resize: 'vertical',
  ':disabled': { background: tokens.background, color: tokens.mutedText },
  '::placeholder': { color: tokens.mutedText },
  selectors: {
    '&[aria-invalid=true]': { borderColor: tokens.danger },
    // Each line runs the way of its first letter, and left to right without one. It still stands under its label.
    [`${RTL}:not(select)`]: { unicodeBidi: 'plaintext', textAlign: ['-webkit-match-parent', 'match-parent'] },
    [`${RTL}::placeholder`]: { unicodeBidi: 'plaintext' },
  },
  // Below 16 px, phones zoom in on focus.
  '@media': { [TOUCH]: { minHeight: 44, fontSize: 16 } },
})
