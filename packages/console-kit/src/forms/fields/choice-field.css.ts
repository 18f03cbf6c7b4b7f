import { style } from '@vanilla-extract/css'
import { smallRadius, TOUCH } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const option = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: space(9),
  padding: space(0, 2.5),
  borderRadius: smallRadius,
  background: tokens.background,
  accentColor: tokens.accentText,
  cursor: 'pointer',
  selectors: { '&[data-state=checked]': { background: tokens.accentSoft, color: tokens.accentText } },
  '@media': { [TOUCH]: { minHeight: 44 } },
})

// A browser's own margins put a radio button below the middle of its line.
export const mark = style({ margin: 0 })
