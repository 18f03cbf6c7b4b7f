import { defineFeature } from '../../manifest/feature'

// It has no code: it lets the stock tabs that are marked `isExtra` into an OpenWrt image.
export default defineFeature({ id: 'extras' })
