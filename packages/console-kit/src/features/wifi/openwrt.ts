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
import { mainNetworkOf, readEncryptions, readNetwork, writeNetwork } from '../../backends/openwrt/subjects/wifi-network'
import { type Section, setOption, textOf } from '../../backends/openwrt/uci'
import type { WifiBand } from '../../model/interfaces'
import type { Wifi } from './model'

/** What a radio can do. A list is empty where the driver does not say. */
interface Abilities {
  htmodes: string[]
  channels: number[]
  countries: string[]
  encryptions: string[]
}

/** `htmode` holds the standard and the width together: `HE80`. */
const STANDARDS: Readonly<Record<string, string>> = { HT: '11n', VHT: '11ac', HE: '11ax', EHT: '11be' }

function splitHtmode(htmode: string): Pick<Wifi, 'workMode' | 'bandwidthMhz'> {
  const [, prefix = '', width = 20] = /^([A-Z]+)(\d+)/.exec(htmode) ?? []
  return { workMode: STANDARDS[prefix] ?? 'legacy', bandwidthMhz: Number(width) }
}

const radioFields: Fields<Wifi> = {
  country: text('country', '00'),
  channel: {
    read: (radio) => Number(textOf(radio, 'channel')) || 0,
    write: (radio, channel) => setOption(radio, 'channel', `${channel || 'auto'}`),
  },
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

async function readAbilities(router: Router, { name: device }: Section): Promise<Abilities> {
  const [info, frequencies, countries, encryptions] = await Promise.all([
    router.readIfThere<{ htmodes: string[] }>('iwinfo', 'info', { device }),
    router.readIfThere<{ results: { channel: number; restricted?: boolean }[] }>('iwinfo', 'freqlist', { device }),
    router.readIfThere<{ results: { iso3166: string }[] }>('iwinfo', 'countrylist', { device }),
    readEncryptions(router),
  ])
  return {
    htmodes: listIn(info?.htmodes),
    channels: listIn(frequencies?.results).flatMap(({ channel, restricted }) => (restricted ? [] : channel)),
    countries: listIn(countries?.results).flatMap(({ iso3166 }) => (/^[A-Z]{2}$/.test(iso3166) ? iso3166 : [])),
    encryptions,
  }
}

function setHtmode(radio: Section, changes: Partial<Wifi>, { htmodes }: Abilities) {
  const { workMode, bandwidthMhz } = { ...splitHtmode(textOf(radio, 'htmode')), ...changes }
  const prefix = Object.keys(STANDARDS).find((key) => STANDARDS[key] === workMode)
  const htmode = `${prefix}${bandwidthMhz}`
  const possible = prefix
    ? (htmodes.length ? htmodes : ['HT20', 'HT40', textOf(radio, 'htmode')]).includes(htmode)
    : bandwidthMhz === 20
  if (!possible) refuseField('bandwidthMhz', { code: 'choice' })
  setOption(radio, 'htmode', prefix ? htmode : 'NOHT')
}

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length ? [...new Set(items)] : undefined)

const band = (name: WifiBand): Subject =>
  settings<Wifi, { radio: Section; network: Section }, Abilities>({
    configs: ['wireless'],
    find: (configs) => mainNetworkOf(configs, name),
    load: (router, { radio }) => readAbilities(router, radio),
    read: ({ radio, network }, configs) => ({
      ...readNetwork(network, configs),
      ...readFields(networkFields, network),
      ...readFields(radioFields, radio),
      ...splitHtmode(textOf(radio, 'htmode')),
    }),
    choices({ htmodes, channels, countries, encryptions }) {
      const modes = htmodes.map(splitHtmode)
      return {
        encryption: encryptions,
        channel: unlessEmpty(channels),
        country: unlessEmpty(countries),
        bandwidthMhz: unlessEmpty(modes.map((mode) => mode.bandwidthMhz)),
        workMode: modes.length ? unlessEmpty([...modes.map((mode) => mode.workMode), 'legacy']) : undefined,
      }
    },
    write({ radio, network }, changes, configs, abilities) {
      writeNetwork(network, changes, configs)
      writeFields(networkFields, network, changes)
      writeFields(radioFields, radio, changes)
      if (changes.workMode || changes.bandwidthMhz) setHtmode(radio, changes, abilities)
    },
  })

export const bindings: Subjects = { wifi2: band('2.4g'), wifi5: band('5g') }
