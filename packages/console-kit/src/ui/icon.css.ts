import { style } from '@vanilla-extract/css'

export const icon = style({
  width: '1.25em',
  height: '1.25em',
  flex: 'none',
  verticalAlign: '-0.25em',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 1.8,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
})
