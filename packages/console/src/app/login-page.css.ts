import { space } from '@router/console-kit/theme'
import { style } from '@vanilla-extract/css'

export const page = style({
  display: 'grid',
  alignContent: 'center',
  gap: space(4),
  maxWidth: 400,
  minHeight: '92vh',
  margin: 'auto',
  padding: space(4),
})

export const heading = style({
  display: 'grid',
  justifyItems: 'center',
  gap: space(2),
  margin: 0,
  fontSize: 22,
  fontWeight: 600,
})

export const logo = style({ height: 56, maxWidth: '100%' })

export const details = style({ minHeight: 80, padding: space(0, 5), fontSize: 13 })
