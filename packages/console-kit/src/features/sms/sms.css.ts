import { style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

export const thread = style({
  paddingTop: space(2),
  borderTop: `1px solid ${tokens.border}`,
  accentColor: tokens.accent,
})

export const preview = style({
  display: 'block',
  overflow: 'hidden',
  color: tokens.text,
  fontWeight: 400,
  whiteSpace: 'nowrap',
  textOverflow: 'ellipsis',
  selectors: { '[open] > * > &': { display: 'none' } },
})

export const heading = style({ maxWidth: '100%' })

export const bubble = style({
  display: 'flex',
  alignItems: 'baseline',
  gap: space(2),
  padding: space(3),
  borderRadius: tokens.radius,
  background: tokens.background,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  selectors: {
    ':is([data-state=sent], [data-state=pending]) > &': {
      marginInlineStart: space(8),
      background: tokens.accentSoft,
    },
  },
})
