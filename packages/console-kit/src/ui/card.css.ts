import { style } from '@vanilla-extract/css'
import { hairline, typography } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'

export const card = style({
  ...typography,
  padding: space(5),
  border: hairline,
  borderRadius: tokens.radius,
  background: tokens.surface,
  overflowWrap: 'anywhere',
})

export const heading = style({ flex: 'auto' })

export const title = style({ margin: 0, fontSize: `calc(${tokens.textSize} + 2px)`, fontWeight: 600 })
