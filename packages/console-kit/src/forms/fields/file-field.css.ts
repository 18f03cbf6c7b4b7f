import { style } from '@vanilla-extract/css'
import { smallRadius } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const zone = style({
  position: 'relative',
  flex: 1,
  padding: space(7, 4),
  border: `1px dashed ${tokens.controlBorder}`,
  borderRadius: smallRadius,
  background: tokens.background,
  textAlign: 'center',
  ':focus-within': { outline: `2px solid ${tokens.accentText}`, outlineOffset: 2 },
})

// The input covers the zone, so that it gets every click and drop.
export const input = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  cursor: 'pointer',
})
