import { style } from '@vanilla-extract/css'
import { toneColor, toned } from './tone.css'

export const badge = style([
  toned,
  {
    color: toneColor,
    fontWeight: 500,
    '::before': {
      content: '',
      display: 'inline-block',
      width: 8,
      height: 8,
      marginInlineEnd: 6,
      borderRadius: '50%',
      background: 'currentColor',
    },
  },
])
