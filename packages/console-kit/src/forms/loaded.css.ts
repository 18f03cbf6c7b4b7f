import { style } from '@vanilla-extract/css'
import { tokens } from '../theme/tokens'

export const placeholder = style({ display: 'grid', placeItems: 'center', minHeight: 160, color: tokens.mutedText })
