import { type StyleRule, style } from '@vanilla-extract/css'
import { space, tokens } from '../../theme/tokens'

/** Three columns would break names and values in mid-word here, so a setting's name stands above its values. */
const whenNarrow = (rule: StyleRule): StyleRule => ({ '@container': { '(max-width: 400px)': rule } })

export const steps = style({
  containerType: 'inline-size',
  display: 'grid',
  gap: space(4),
  margin: 0,
  padding: 0,
  listStyle: 'none',
  color: tokens.text,
})

export const table = style({ width: '100%', tableLayout: 'fixed', borderCollapse: 'collapse', color: 'inherit' })

export const caption = style({ paddingBottom: space(1), textAlign: 'start', overflowWrap: 'anywhere' })

export const cell = style({
  paddingBlock: space(1),
  paddingInline: space(0, 2),
  borderBottom: `1px solid ${tokens.border}`,
  fontWeight: 'inherit',
  textAlign: 'start',
  verticalAlign: 'top',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
})

export const row = style(whenNarrow({ display: 'grid', gridTemplateColumns: '1fr 1fr' }))

export const name = style(whenNarrow({ gridColumn: '1 / -1', paddingBottom: 0, borderBottom: 0, fontWeight: 600 }))

export const nameHeading = style(whenNarrow({ position: 'absolute', clipPath: 'inset(50%)' }))

export const muted = style({ color: tokens.mutedText })

export const entries = style({ margin: 0, paddingInlineStart: space(4), overflowWrap: 'anywhere' })
