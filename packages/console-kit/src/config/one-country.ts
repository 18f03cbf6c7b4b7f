import type { Snapshot } from '../device/backend'
import { mayRunIn } from '../features/wifi/channel-rules'
import { type Wifi, wifi2, wifi5 } from '../features/wifi/model'
import type { Source } from '../model/resource'
import { filterFields } from '../model/schema'
import type { Config } from './config'
import type { Skipped } from './plan'
import type { RouterState } from './router-state'

interface Radio {
  readonly id: string
  readonly gigahertz: number
  readonly stored: Wifi
  readonly wanted?: Partial<Wifi>
}

const wantedOf = ({ resources }: Config, { id }: Source) => resources[id] as Partial<Wifi> | undefined

/** What must be known before the country of one radio is changed. */
export const radiosFor = (config: Config): Source[] =>
  [wifi5, wifi2].some((radio) => wantedOf(config, radio)?.country) ? [wifi5, wifi2] : []

/** OpenWrt shows itself by listing a radio's WiFi standards. */
function openwrtRadio(config: Config, state: RouterState, resource: Source, gigahertz: number): Radio | undefined {
  const held = state.get(resource.id) as Snapshot<Wifi> | undefined
  return (
    held?.choices?.workMode && { id: resource.id, gigahertz, stored: held.value, wanted: wantedOf(config, resource) }
  )
}

/**
 * On OpenWrt, a country that is saved for one radio holds for all, and is refused while it forbids another's channel.
 * So 5 GHz decides between two countries, and a radio sets it only if the other will keep running.
 */
export function withOneCountry(config: Config, state: RouterState): { config: Config; skipped: Skipped[] } {
  const first = openwrtRadio(config, state, wifi5, 5)
  const second = openwrtRadio(config, state, wifi2, 2.4)
  const country = first?.wanted?.country ?? second?.wanted?.country
  const moves = ({ stored, wanted }: Radio) => !!wanted?.country && wanted.country !== stored.country
  if (!first || !second || !country || ![first, second].some(moves)) return { config, skipped: [] }

  const keepsRunning = ({ gigahertz }: Radio, radio: Wifi) => !radio.enabled || mayRunIn(country, gigahertz, radio)
  const setters = [
    first.wanted?.country && keepsRunning(second, second.stored) && first,
    second.wanted && keepsRunning(first, { ...first.stored, ...first.wanted }) && second,
  ]
  const resources = { ...config.resources }
  const skipped: Skipped[] = []
  for (const radio of [first, second]) {
    const { id, wanted } = radio
    if (!wanted) continue
    resources[id] = setters.includes(radio)
      ? { ...wanted, country }
      : filterFields(wanted, (name) => name !== 'country')
    const code = setters.some(Boolean) ? wanted.country !== country && 'oneCountry' : 'stopsRadio'
    if (wanted.country && code)
      skipped.push({ resource: id, field: 'country', reason: 'invalid', problems: { country: { code } } })
  }
  return { config: { ...config, resources }, skipped }
}
