// What OpenWrt's bindings refuse only as they write. A plan must know it beforehand.
import type { ConfigFields } from './config'
import type { ConfigResource } from './description'

type Refuses = NonNullable<ConfigResource['refuses']>

const WIDEST_MHZ: Readonly<Record<string, number>> = { legacy: 20, '11n': 40 }

export const isTooWide = ({ workMode, bandwidthMhz }: ConfigFields): boolean =>
  Number(bandwidthMhz) > (WIDEST_MHZ[`${workMode}`] ?? Infinity)

/** A router that lists its WiFi standards holds each to its own widths. To the others, `11n` means any modern one. */
export const tooWideForMode: Refuses = (radio, { choices, stored }) => {
  const isRefused = choices?.workMode && isTooWide(radio)
  const changed = ['workMode', 'bandwidthMhz'].filter((field) => radio[field] !== stored?.[field])
  return Object.fromEntries(isRefused ? changed.map((field) => [field, { code: 'choice' }]) : [])
}

/** Where rules have no priority they are for all zones, so one that accepts any source would open the WAN. */
export const acceptsAnyone: Refuses = ({ priority, action, sourceAddress }, { stored }) =>
  priority === undefined && !stored && action === 'accept' && !sourceAddress
    ? { sourceAddress: { code: 'required' } }
    : {}
