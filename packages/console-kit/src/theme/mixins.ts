import { tokens } from './tokens'

export const hairline = `1px solid ${tokens.border}`
export const smallRadius = `calc(${tokens.radius} * 0.6)`
export const NARROW = '(max-width: 799.98px)'
export const TOUCH = '(pointer: coarse)'

/** Selects an element that runs right to left. Bundlers would rewrite `:dir(rtl)` as a list of languages. */
export const RTL = '[dir=rtl] &:not([dir=rtl] [dir=ltr] *)'

/** For charts and logs, which run left to right in every language. */
export const unmirrored = { selectors: { [RTL]: { direction: 'ltr' } } } as const

/** Outermost components set their own type, since the kit styles no page. */
export const typography = {
  boxSizing: 'border-box',
  color: tokens.text,
  font: `${tokens.textSize}/1.45 ${tokens.font}`,
  fontVariantNumeric: 'tabular-nums',
} as const

export const focusRing = { ':focus-visible': { outline: `2px solid ${tokens.accentText}`, outlineOffset: 2 } } as const
