import { globalStyle, style } from '@vanilla-extract/css'
import { hairline } from '../../theme/mixins'
import { space } from '../../theme/tokens'

export const table = style({ borderCollapse: 'collapse' })

globalStyle(`${table} tr > *`, {
  padding: space(2),
  borderBottom: hairline,
  textAlign: 'start',
  whiteSpace: 'nowrap',
})

export const aim = style({ display: 'grid', justifyItems: 'center', gap: space(2) })

export const large = style({ fontSize: 'min(56px, 12vw)', whiteSpace: 'nowrap' })
