import { space, tokens } from '@router/console-kit/theme'
import { globalStyle, keyframes, style } from '@vanilla-extract/css'

globalStyle('body', {
  margin: 0,
  background: tokens.background,
  color: tokens.text,
  font: `${tokens.textSize}/1.45 ${tokens.font}`,
  fontVariantNumeric: 'tabular-nums',
})

globalStyle(':focus-visible', { outline: `2px solid ${tokens.accentText}`, outlineOffset: -2 })

// The placeholder in index.html. Rendering replaces it; 1.2 s is its upper bound.
globalStyle('#app > img', {
  display: 'block',
  height: 56,
  margin: '40vh auto 0',
  animation: `${keyframes({ to: { visibility: 'hidden' } })} 0s 1.2s forwards`,
})

export const link = style({ color: tokens.accentText })

export const toast = style({
  position: 'fixed',
  zIndex: 3,
  insetInlineEnd: space(4),
  bottom: space(4),
  maxWidth: 'min(420px, 90vw)',
  filter: 'drop-shadow(0 2px 8px #0003)',
  pointerEvents: 'none',
})
