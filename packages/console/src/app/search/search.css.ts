import { tokens } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'
import { item } from '../shell/menus.css'

// The fixed height keeps the input in place while the list shrinks.
export const results = style({ height: '40vh', overflowY: 'auto' })

export const section = style({ marginInlineStart: 'auto', color: tokens.mutedText, textAlign: 'end' })

export const result = style([
  item,
  { boxSizing: 'border-box', width: '100%', border: 0, background: 'none', font: 'inherit' },
])
