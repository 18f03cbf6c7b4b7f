import { style } from '@vanilla-extract/css'

export const form = style({ maxWidth: 520, selectors: { 'dialog &': { maxWidth: 'none' } } })
