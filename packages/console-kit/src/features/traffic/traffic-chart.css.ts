import { globalStyle, style } from '@vanilla-extract/css'
import { hairline, smallRadius, unmirrored } from '../../theme/mixins'
import { space, tokens } from '../../theme/tokens'

export const frame = style({ ...unmirrored, position: 'relative', height: 180, overflow: 'hidden' })

// frappe-charts' own stylesheet is global and light only, so its parts are styled here, inside our frame.
const part = (selector: string, rule: Parameters<typeof globalStyle>[1]) => globalStyle(`${frame} ${selector}`, rule)

part('text', { fill: tokens.mutedText, fontSize: 11 })
part('line', { stroke: `${tokens.border} !important` })
part('.line-graph-path', { fill: 'none', strokeWidth: 2, stroke: `${tokens.accentText} !important` })
part('.dataset-1 .line-graph-path', { stroke: `${tokens.mutedText} !important`, strokeDasharray: '5 3' })
part('[class*=hover]', { fill: 'none' })
part('.graph-svg-tip', {
  position: 'absolute',
  padding: space(2),
  border: hairline,
  borderRadius: smallRadius,
  background: tokens.surface,
  fontSize: 12,
  whiteSpace: 'nowrap',
  opacity: 0,
  pointerEvents: 'none',
})
part('.data-point-list', { margin: 0, padding: 0, listStyle: 'none' })
part('.data-point-list li', { display: 'flex', justifyContent: 'space-between', gap: space(3) })
part('.tooltip-legend', { display: 'none' })
part('.tooltip-value', { fontWeight: 600 })
