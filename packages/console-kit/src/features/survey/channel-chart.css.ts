import { style } from '@vanilla-extract/css'
import { unmirrored } from '../../theme/mixins'
import { tokens } from '../../theme/tokens'

export const chart = style({ ...unmirrored, fill: tokens.text, fontSize: 11, textAnchor: 'middle' })

export const network = style({ fill: tokens.accent, fillOpacity: 0.12, stroke: tokens.accentText })
