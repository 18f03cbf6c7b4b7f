import { globalStyle, style } from '@vanilla-extract/css'
import { typography } from '../theme/mixins'

globalStyle(':host', { display: 'block' })
globalStyle(':host(rc-signal-bars)', { display: 'inline-block' })
globalStyle(':host([hidden])', { display: 'none' })

/** A shadow root keeps selectors out, but not what is inherited. `all` spares variables and the direction of text. */
export const container = style({
  all: 'initial',
  display: 'block',
  colorScheme: 'inherit',
  visibility: 'inherit',
  ...typography,
})
