import { globalStyle, style } from '@vanilla-extract/css'

export const code = style({ display: 'grid', justifyItems: 'center' })

// A file makes a denser code than a WiFi key does.
globalStyle(`${code} svg`, { width: 'min(100%, 300px)', height: 'auto' })
