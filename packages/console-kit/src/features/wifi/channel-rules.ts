const channels = (first: number, last: number, step = 4): number[] =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step)

export const CHANNELS_2 = channels(1, 13, 1)
export const CHANNELS_5 = [...channels(36, 64), ...channels(100, 144), ...channels(149, 165)]

/** Countries, with the first and last channel that they forbid, after Linux's regulatory database. */
const FORBIDDEN = [
  ['CA US', 12, 13],
  ['AU CA', 120, 128],
  ['AT BE CH DE ES FR IT NL PL SE', 144, 144],
  ['CN', 100, 144],
  ['JP', 149, 165],
] as const

export const isAllowedIn = (country: string | undefined, channel: number): boolean =>
  !FORBIDDEN.some(
    ([countries, first, last]) => country && countries.includes(country) && channel >= first && channel <= last,
  )

/** The channels that a 5 GHz channel takes up at a width, in blocks that count from `base`. Some may not exist. */
export function bondedChannels(channel: number, mhz: number, base = channel < 149 ? 36 : 149): number[] {
  const span = mhz / 5
  const first = channel - ((channel - base) % span)
  return channels(first, first + span - 4)
}

/** Whether a radio can keep its channel in another country, as far as we know. */
export function mayRunIn(
  country: string,
  gigahertz: number,
  tuning: { channel: number; bandwidthMhz: number | string },
): boolean {
  const { channel, bandwidthMhz } = tuning
  // China has no 6 GHz WiFi, and few countries have the band's upper half.
  if (gigahertz === 6) return country !== 'CN' && (channel < 97 || 'BR CA KR US'.includes(country))
  const block = channel < 36 ? [channel] : bondedChannels(channel, Number(bandwidthMhz))
  return block.every((part) => isAllowedIn(country, part))
}
