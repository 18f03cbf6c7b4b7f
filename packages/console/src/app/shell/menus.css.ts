import { space, tokens } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'
import { DESKTOP, MOBILE } from './breakpoints'

const hairline = `1px solid ${tokens.border}`

export const menu = style({
  boxSizing: 'border-box',
  padding: space(3, 2),
  borderBottom: hairline,
  background: tokens.surface,
  '@media': {
    [MOBILE]: { selectors: { '&[data-state=closed]': { display: 'none' } } },
    [DESKTOP]: {
      selectors: {
        '[data-menu=tree] > &': { flex: '0 0 240px', borderInlineEnd: hairline, borderBottom: 0 },
        '[data-menu=flat] > &': { display: 'flex', flexWrap: 'wrap', justifyContent: 'center', padding: space(1) },
      },
    },
  },
})

export const item = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2.5),
  minHeight: 36,
  padding: space(0, 3),
  borderRadius: `calc(${tokens.radius} * 0.6)`,
  color: 'inherit',
  textDecoration: 'none',
  cursor: 'pointer',
  ':hover': { color: tokens.accentText },
  selectors: {
    '&[aria-current]': { background: tokens.accentSoft, color: tokens.accentText, fontWeight: 600 },
    'details > a&': { marginInlineStart: 27, minHeight: 32 },
    '&::-webkit-details-marker': { display: 'none' },
    'summary&::after': {
      content: '',
      width: 5,
      height: 5,
      marginInlineStart: 'auto',
      borderInlineEnd: '1.5px solid',
      borderBottom: '1.5px solid',
      rotate: '-45deg',
    },
    '[open] > summary&::after': { rotate: '45deg' },
    '[dir=rtl] summary&::after': { rotate: '45deg' },
    '[dir=rtl] [open] > summary&::after': { rotate: '-45deg' },
  },
  '@media': { '(pointer: coarse)': { selectors: { '&&&': { minHeight: 44 } } } },
})

export const tabRow = style({
  display: 'flex',
  overflowX: 'auto',
  border: hairline,
  borderRadius: tokens.radius,
  padding: space(1),
  background: tokens.surface,
  whiteSpace: 'nowrap',
  '@media': { [DESKTOP]: { flexWrap: 'wrap' } },
})
