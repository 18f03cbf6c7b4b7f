import { createVar, style } from '@vanilla-extract/css'
import { tokens } from '../theme/tokens'

export const toneColor = createVar()

export const toned = style({
  vars: { [toneColor]: tokens.mutedText },
  selectors: {
    '&[data-tone=good]': { vars: { [toneColor]: tokens.good } },
    '&[data-tone=warning]': { vars: { [toneColor]: tokens.warning } },
    '&[data-tone=danger]': { vars: { [toneColor]: tokens.danger } },
  },
})
