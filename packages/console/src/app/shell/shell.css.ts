import { space, tokens } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'
import { MOBILE } from './breakpoints'

export const frame = style({ display: 'flex', flexDirection: 'column', minHeight: '100vh' })

export const body = style({
  flex: 1,
  display: 'flex',
  selectors: { '&[data-menu=flat]': { flexDirection: 'column' } },
  '@media': { [MOBILE]: { flexDirection: 'column' } },
})

export const column = style({ flex: 1, display: 'flex', flexDirection: 'column', minWidth: 0 })

const content = style({
  boxSizing: 'border-box',
  width: '100%',
  maxWidth: `calc(1000px + ${space(12)})`,
  margin: '0 auto',
  padding: space(5, 6),
  '@media': { [MOBILE]: { padding: space(3) } },
})

export const main = style([content, { flex: 1 }])

export const heading = style({
  margin: 0,
  fontSize: 20,
  fontWeight: 600,
  ':focus-visible': { outline: 0 },
  selectors: { '&[data-state=unseen]': { position: 'absolute', clipPath: 'inset(50%)' } },
})

export const skip = style({
  position: 'absolute',
  zIndex: 3,
  top: -60,
  padding: space(3),
  background: tokens.surface,
  color: tokens.accentText,
  ':focus': { top: 0 },
})

export const facts = style([
  content,
  { display: 'flex', flexWrap: 'wrap', gap: space(1, 5), color: tokens.mutedText, fontSize: 12 },
])

export const fact = style({ display: 'flex', gap: space(1.5) })

export const factValue = style({ margin: 0, color: tokens.text, overflowWrap: 'anywhere' })
