import { globalStyle, style } from '@vanilla-extract/css'
import { hairline } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const narrow = style({ maxWidth: 520 })

export const joinCard = style({
  display: 'grid',
  justifyItems: 'center',
  gap: space(1),
  boxSizing: 'border-box',
  maxWidth: 320,
  margin: 0,
  padding: space(4),
  border: hairline,
  borderRadius: tokens.radius,
  background: '#fff',
  color: '#000',
  textAlign: 'center',
  overflowWrap: 'anywhere',
})

export const secret = style({ fontSize: 17, whiteSpace: 'pre-wrap' })

const printed = `${joinCard}[data-printing]`

// Only while Print is at work: all that is neither the card nor around it leaves the paper.
globalStyle(`:has(${printed}) > :not(:has(${printed}), ${printed})`, { '@media': { print: { display: 'none' } } })

export const findings = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 400px), 1fr))',
  alignItems: 'start',
  gap: space(2),
})
