import { space, tokens } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'

export const command = style({
  padding: space(3),
  background: tokens.background,
  font: '13px/1.6 ui-monospace, monospace',
  userSelect: 'all',
})

/** A line that ended at a hyphen would make two names of one. */
export const word = style({ display: 'inline-block' })
