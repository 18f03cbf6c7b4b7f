import { style } from '@vanilla-extract/css'
import { hairline, smallRadius } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const chips = style({ display: 'flex', flexWrap: 'wrap', gap: space(1) })

export const chip = style({
  padding: space(0.5, 2),
  borderRadius: smallRadius,
  background: tokens.accentSoft,
  color: tokens.accentText,
  fontSize: 13,
  whiteSpace: 'nowrap',
  selectors: {
    '&[data-state=off]': { background: tokens.background, color: tokens.mutedText },
    '&[data-state=starting]': { background: tokens.background, color: tokens.warning },
    '&[data-state=failed]': { background: tokens.background, color: tokens.danger },
  },
})

export const code = style({ display: 'grid', justifyItems: 'center' })

/** A table's cell would hand its alignment down. */
export const joinDialog = style({ textAlign: 'start' })

export const tiles = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 210px), 1fr))',
  gap: space(3),
  margin: 0,
  padding: 0,
  listStyle: 'none',
})

export const tile = style({
  display: 'grid',
  alignContent: 'start',
  gap: space(2),
  padding: space(3, 4, 4),
  border: hairline,
  borderRadius: smallRadius,
})

export const tileHead = style({ display: 'flex', alignItems: 'center', gap: space(1) })

export const tileTitle = style({ flex: 1, margin: 0, fontSize: 15, fontWeight: 600 })
