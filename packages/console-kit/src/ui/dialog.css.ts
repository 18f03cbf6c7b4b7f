import { style } from '@vanilla-extract/css'
import { hairline, typography } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

export const dialog = style({
  ...typography,
  width: 460,
  maxWidth: 'calc(100vw - 24px)',
  padding: space(6),
  border: hairline,
  borderRadius: tokens.radius,
  background: tokens.surface,
  overflowWrap: 'anywhere',
  textAlign: 'start',
  whiteSpace: 'normal',
  '::backdrop': { background: '#0009' },
  selectors: { '&[data-wide]': { width: 700 } },
})
