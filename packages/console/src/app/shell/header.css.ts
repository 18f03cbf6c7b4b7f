import { space, tokens } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'
import { DESKTOP, MOBILE } from './breakpoints'

export const header = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  height: 52,
  padding: space(0, 3),
  borderBottom: `1px solid ${tokens.border}`,
  background: tokens.header,
  color: tokens.onHeader,
})

export const control = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space(2),
  minWidth: 44,
  height: 44,
  padding: space(0, 2.5),
  border: 0,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  textDecoration: 'none',
  cursor: 'pointer',
  ':focus-visible': { outlineColor: 'currentColor' },
})

export const home = style([
  control,
  {
    justifyContent: 'start',
    marginInlineEnd: 'auto',
    overflow: 'hidden',
    fontSize: 16,
    fontWeight: 600,
    whiteSpace: 'nowrap',
  },
])

export const logo = style({ height: 28 })

export const menuToggle = style([control, { '@media': { [DESKTOP]: { display: 'none' } } }])

export const caption = style({ '@media': { [MOBILE]: { display: 'none' } } })

export const panel = style({
  position: 'absolute',
  zIndex: 2,
  top: '100%',
  insetInlineEnd: space(3),
  display: 'grid',
  justifyItems: 'start',
  gap: space(2),
  width: 230,
  padding: space(4),
  border: `1px solid ${tokens.border}`,
  borderRadius: tokens.radius,
  background: tokens.surface,
  color: tokens.text,
  boxShadow: '0 8px 24px #0002',
})

export const preferences = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
  gap: space(3),
  width: '100%',
})
