import type { WifiBand } from '../../model/interfaces'
import type { Choice } from '../../model/schema'
import type { NearbyNetwork } from './model'

/** The channels worth recommending: they do not overlap, and need no radar detection. */
export const PREFERRED_CHANNELS: Record<WifiBand, readonly number[]> = {
  '2.4g': [1, 6, 11],
  '5g': [36, 40, 44, 48, 149, 153, 157, 161],
}

// Channel numbers are 5 MHz apart, and a network is at least 20 MHz wide.
const WIDTH_IN_CHANNELS = 4

/** How loud a network is, from 0.1 to 1. One with an unknown signal counts as middling. */
export const loudness = ({ signal }: NearbyNetwork): number =>
  signal ? Math.max(0.1, Math.min(1, signal < 0 ? (signal + 100) / 70 : signal / 100)) : 0.5

/** The preferred channel that the networks disturb least, among those that the router allows. */
export function quietestChannel(
  band: WifiBand,
  networks: readonly NearbyNetwork[],
  allowed?: readonly Choice[],
): number | undefined {
  const noise = (candidate: number) =>
    networks.reduce(
      (sum, network) =>
        sum + loudness(network) * Math.max(0, WIDTH_IN_CHANNELS - Math.abs((network.channel || Infinity) - candidate)),
      0,
    )
  return PREFERRED_CHANNELS[band]
    .filter((channel) => allowed?.includes(channel) ?? true)
    .sort((a, b) => noise(a) - noise(b))[0]
}
