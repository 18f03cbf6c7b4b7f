import { style } from '@vanilla-extract/css'
import { smallRadius } from '../theme/mixins'
import { space, tokens } from '../theme/tokens'
import { toneColor, toned } from './tone.css'

export const notice = style([
  toned,
  {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'baseline',
    gap: space(2),
    padding: space(2.5, 3),
    borderRadius: smallRadius,
    background: `color-mix(in srgb, ${toneColor} 9%, ${tokens.surface})`,
    color: toneColor,
  },
])

export const body = style({ flex: 1, minWidth: 160, color: tokens.text, overflowWrap: 'anywhere' })

export const smallPrint = style({ display: 'block', color: tokens.mutedText, fontSize: 12 })
