import { style } from '@vanilla-extract/css'
import { focusRing } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

export const summary = style({
  ...focusRing,
  width: 'fit-content',
  padding: space(1.5, 0),
  color: tokens.accentText,
  fontWeight: 500,
  cursor: 'pointer',
  selectors: { '[open] > &': { marginBottom: space(2) } },
})
