import { space, tokens } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'

export const bar = style({
  // The skip link waits above the header, which is now behind this bar.
  position: 'relative',
  zIndex: 4,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2, 3),
  padding: space(2, 4),
  borderBlockEnd: `1px solid ${tokens.border}`,
  background: tokens.accentSoft,
  fontSize: 13,
})

export const notice = style({ flex: '1 1 200px', margin: 0 })

export const title = style({ marginInlineEnd: space(1.5), color: tokens.accentText })

export const refusal = style({ flexBasis: '100%', margin: 0, fontWeight: 600 })
