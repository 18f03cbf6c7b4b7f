import { style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

export const line = style({ display: 'flex', margin: 0, padding: 0, listStyle: 'none' })

export const node = style({
  position: 'relative',
  flex: 1,
  display: 'grid',
  alignContent: 'start',
  justifyItems: 'center',
  minHeight: 116,
  textAlign: 'center',
  selectors: {
    '&:not(:last-child)::after': {
      content: '',
      position: 'absolute',
      top: 23,
      insetInlineStart: 'calc(50% + 32px)',
      width: 'calc(100% - 64px)',
      borderTop: `2px solid ${tokens.accent}`,
    },
    '&&[data-state=cut]::after': { borderTop: `2px dashed ${tokens.controlBorder}` },
  },
})

export const symbol = style({
  display: 'grid',
  placeItems: 'center',
  width: 48,
  height: 48,
  marginBottom: space(1),
  borderRadius: `calc(${tokens.radius} * 2.4)`,
  background: tokens.accentSoft,
  color: tokens.accentText,
  fontSize: 20,
})
