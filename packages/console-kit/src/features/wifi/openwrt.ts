import { settings } from '../../backends/openwrt/editable'
import {
  type Fields,
  flag,
  macList,
  readFields,
  refuseField,
  text,
  whole,
  writeFields,
} from '../../backends/openwrt/fields'
import { listIn } from '../../backends/openwrt/rpc'
import type { Router, Subject, Subjects } from '../../backends/openwrt/subject'
import {
  gigahertzOf,
  isEnabled,
  mainNetworkOf,
  radiosIn,
  SHOWN,
  type Twins,
} from '../../backends/openwrt/subjects/broadcasts'
import { readTuning, readTuningChoices, unlessEmpty, writeTuning } from '../../backends/openwrt/subjects/radio-tuning'
import { readEncryptions, readTwins, writeTwins } from '../../backends/openwrt/subjects/wifi-network'
import { type Configs, type Section, setOption, textOf } from '../../backends/openwrt/uci'
import type { Choices } from '../../model/schema'
import { mayRunIn } from './channel-rules'
import type { Wifi } from './model'

const radioFields: Fields<Wifi> = {
  country: text('country', '00'),
  // The largest values mean "off", as does no value.
  fragmentationBytes: whole('frag', 2346),
  rtsBytes: whole('rts', 2347),
}

const networkFields: Fields<Wifi> = {
  hidden: flag('hidden'),
  wmm: flag('wmm', true),
  isolated: flag('isolate'),
  macFilter: {
    read: (network) => (['allow', 'deny'] as const).find((mode) => mode === textOf(network, 'macfilter')) ?? 'off',
    write: (network, mode) => setOption(network, 'macfilter', mode === 'off' ? '' : mode),
  },
  macList: macList('maclist'),
}

async function readChoices(router: Router, [{ radio }]: Twins): Promise<Choices> {
  const [tuning, countries, encryption] = await Promise.all([
    readTuningChoices(router, radio),
    router.readIfThere<{ results: { iso3166: string }[] }>('iwinfo', 'countrylist', { device: radio.name }),
    readEncryptions(router),
  ])
  const codes = listIn(countries?.results).flatMap(({ iso3166 }) => (/^[A-Z]{2}$/.test(iso3166) ? iso3166 : []))
  return { ...tuning, encryption, country: unlessEmpty(codes) }
}

/** The kernel has one country for all radios. */
function spreadCountry(country: string, own: Section, configs: Configs) {
  for (const radio of radiosIn(configs).filter((other) => other !== own)) {
    const gigahertz = gigahertzOf(radio)
    if (isEnabled(radio) && !mayRunIn(country, gigahertz, readTuning(radio)))
      refuseField('country', { code: 'stopsRadio', range: `${gigahertz} GHz` })
    setOption(radio, 'country', country)
  }
}

const bandPage = (gigahertz: number): Subject =>
  settings<Wifi, Twins, Choices>({
    configs: ['wireless', 'firewall'],
    find: (configs, roles) => mainNetworkOf(configs, roles, gigahertz),
    load: readChoices,
    choices: (choices) => choices,
    read(twins) {
      const [{ radio, network }] = twins
      return {
        ...readTwins(twins),
        ...readFields(networkFields, network),
        ...readFields(radioFields, radio),
        ...readTuning(radio),
      }
    },
    write(twins, changes, configs, choices, roles) {
      const [{ radio, network }] = twins
      writeTwins(twins, changes, configs)
      for (const twin of twins) writeFields(networkFields, twin.network, changes)
      writeFields(radioFields, radio, changes)
      writeTuning(radio, changes, choices)
      if (changes.country) spreadCountry(changes.country, radio, configs)
      if (changes.enabled) setOption(network, SHOWN)
      if (mainNetworkOf(configs, roles, gigahertz)?.[0].network !== network) setOption(network, SHOWN, '1')
    },
  })

export const bindings: Subjects = { wifi2: bandPage(2.4), wifi5: bandPage(5) }
