import { style } from '@vanilla-extract/css'
import { focusRing, smallRadius, unmirrored } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

export const output = style({
  ...focusRing,
  ...unmirrored,
  maxHeight: 360,
  margin: 0,
  padding: space(3),
  overflow: 'auto',
  borderRadius: smallRadius,
  background: tokens.background,
  font: '12px/1.6 ui-monospace, monospace',
  whiteSpace: 'pre-wrap',
})
