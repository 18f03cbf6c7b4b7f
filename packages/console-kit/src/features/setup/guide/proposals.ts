import { mayRunIn } from '../../wifi/channel-rules'
import { strongEncryptionOf, strongPasswordOf } from '../wifi-strength'
import { proposeCountry, proposeZone } from './propose-place'
import type { BandForm, Plan } from './use-plan'

/** Moves every band to a country, and to an automatic channel if its own is forbidden there. */
export function setCountry(bands: readonly BandForm[], country: string): void {
  for (const { set, stored, gigahertz } of bands) {
    const { channel = 0, bandwidthMhz = 20 } = stored ?? {}
    set({ country, channel: mayRunIn(country, gigahertz, { channel, bandwidthMhz }) ? channel : 0 })
  }
}

/** Fills the forms with what the owner most likely wants. Nothing is saved. */
export function propose({ time, bands }: Plan): void {
  time?.set({ timeZone: proposeZone(time.stored?.timeZone) })
  const onAir = bands.find(({ stored }) => stored?.enabled !== false)
  const first = onAir ?? bands[0]
  const password = strongPasswordOf(first?.stored)
  for (const { set, stored = {}, gigahertz } of bands)
    set({
      // A new router has all bands off. Otherwise, one that is off is meant to be.
      enabled: !onAir || undefined,
      ssid: first?.stored?.ssid,
      encryption: strongEncryptionOf(stored, gigahertz),
      password,
    })
  const country = proposeCountry(first?.field('country').limits?.choices)
  if (country) setCountry(bands, country)
}
