import { globalStyle, style } from '@vanilla-extract/css'
import { hairline, RTL } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const legend = style({ display: 'flex', flexWrap: 'wrap', gap: space(1, 6), color: tokens.mutedText })

// The piece of line leaves its gap on the right, which is the wrong side in a mirrored legend.
globalStyle(`${RTL.replace('&', legend)} svg`, { scale: '-1 1' })

export const rate = style({ color: tokens.text, fontSize: 16, fontWeight: 600 })

export const down = style({
  fill: 'none',
  stroke: tokens.accentText,
  strokeWidth: 2,
  vectorEffect: 'non-scaling-stroke',
})

export const up = style([down, { stroke: tokens.mutedText, strokeDasharray: '5 3' }])

export const area = style({ fill: tokens.accent, opacity: 0.12 })

export const cursor = style([down, { stroke: tokens.controlBorder, strokeWidth: 1 }])

// The axis has a margin of its own, so that no line runs through its figures.
const AXIS_WIDTH = 60
// Arabic spells "kB/s" out.
const WIDE_AXIS_WIDTH = 96

export const plot = style({
  position: 'relative',
  height: 164,
  margin: space(4, 0, 0),
  marginInlineStart: AXIS_WIDTH,
  borderBottom: hairline,
  selectors: { [RTL]: { direction: 'ltr', marginInlineStart: WIDE_AXIS_WIDTH } },
})

export const gridLine = style({
  boxSizing: 'border-box',
  height: '50%',
  borderTop: hairline,
  color: tokens.mutedText,
  fontSize: 12,
  lineHeight: 0,
  textIndent: -AXIS_WIDTH,
  selectors: { [RTL]: { textIndent: -WIDE_AXIS_WIDTH } },
})

export const lines = style({ position: 'absolute', inset: 0, width: '100%', height: '100%' })
