import { style } from '@vanilla-extract/css'
import { focusRing, smallRadius, TOUCH } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

export const button = style({
  ...focusRing,
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space(2),
  boxSizing: 'border-box',
  minHeight: space(9),
  padding: space(1, 4),
  border: `1px solid ${tokens.controlBorder}`,
  borderRadius: smallRadius,
  background: tokens.surface,
  color: tokens.text,
  font: 'inherit',
  fontWeight: 500,
  cursor: 'pointer',
  ':hover': { filter: 'brightness(0.95)' },
  selectors: {
    '&[data-tone=primary]': { borderColor: tokens.accent, background: tokens.accent, color: tokens.onAccent },
    '&[data-tone=danger]': { borderColor: tokens.danger, background: tokens.danger, color: tokens.surface },
    '&[data-tone=quiet]': { padding: space(1, 1.5), border: 0, background: 'none', color: tokens.accentText },
    '&:disabled, &[aria-disabled=true]': { opacity: 0.55, cursor: 'default' },
  },
  '@media': { [TOUCH]: { minHeight: 44, minWidth: 44 } },
})
