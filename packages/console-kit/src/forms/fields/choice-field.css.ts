import { style } from '@vanilla-extract/css'
import { smallRadius, TOUCH } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const option = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: space(9),
  padding: space(0, 3),
  borderRadius: smallRadius,
  background: tokens.background,
  accentColor: tokens.accentText,
  cursor: 'pointer',
  selectors: { '&[data-state=checked]': { background: tokens.accentSoft, color: tokens.accentText } },
  '@media': { [TOUCH]: { minHeight: 44 } },
})
