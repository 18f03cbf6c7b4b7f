import { style } from '@vanilla-extract/css'
import { hairline, smallRadius } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

const line = `1px solid ${tokens.controlBorder}`

export const list = style({ margin: 0, padding: 0, listStyle: 'none' })

export const child = style({
  position: 'relative',
  marginInlineStart: 12,
  paddingInlineStart: 16,
  borderInlineStart: line,
  ':last-child': { borderColor: 'transparent' },
  '::before': {
    content: '""',
    position: 'absolute',
    insetInlineStart: -1,
    width: 16,
    height: 28,
    borderInlineStart: line,
    borderBottom: line,
  },
})

export const node = style({
  display: 'inline-flex',
  marginTop: space(2),
  padding: space(2, 3),
  border: hairline,
  borderRadius: smallRadius,
  overflowWrap: 'anywhere',
})
