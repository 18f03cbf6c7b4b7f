import { style } from '@vanilla-extract/css'
import { hairline, smallRadius } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

const line = `1px solid ${tokens.controlBorder}`

export const list = style({ margin: 0, padding: 0, listStyle: 'none' })

export const child = style({
  position: 'relative',
  marginLeft: 12,
  paddingLeft: 16,
  borderLeft: line,
  ':last-child': { borderColor: 'transparent' },
  '::before': {
    content: '""',
    position: 'absolute',
    left: -1,
    width: 16,
    height: 28,
    borderLeft: line,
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
