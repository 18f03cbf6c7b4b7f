import { style } from '@vanilla-extract/css'
import { focusRing } from '../theme/mixins'
import { tokens } from '../theme/tokens'

export const link = style({ ...focusRing, color: tokens.accentText })
