import { defineFeature } from '../../manifest/feature'

// The site survey's picture of the channels. An OpenWrt image has it only by this pack.
export default defineFeature({ id: 'channel-picture' })
