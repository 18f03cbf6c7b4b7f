import { style } from '@vanilla-extract/css'

// A textarea has no password type. The types lack this property, which all current browsers know.
const mask: object = { WebkitTextSecurity: 'disc' }

export const masked = style(mask)
