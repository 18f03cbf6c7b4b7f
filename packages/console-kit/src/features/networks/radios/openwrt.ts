import { changeConfigs } from '../../../backends/openwrt/safe-apply'
import { type Router, type Subject, unsupported } from '../../../backends/openwrt/subject'
import { broadcastsIn, gigahertzOf, isEnabled, radiosIn } from '../../../backends/openwrt/subjects/broadcasts'
import { readTuning, readTuningChoices, writeTuning } from '../../../backends/openwrt/subjects/radio-tuning'
import { bandNameOf } from '../../../backends/openwrt/subjects/wifi-groups'
import { readCredentials } from '../../../backends/openwrt/subjects/wifi-network'
import { type Configs, named, type Section, setFlag } from '../../../backends/openwrt/uci'
import type { CallContext, Change, Snapshot } from '../../../device/backend'
import { DeviceError } from '../../../device/device-error'
import type { Row } from '../../../model/resource'
import { type Choices, filterFields } from '../../../model/schema'
import type { WifiRadio } from '../model'

const rowOf = (radio: Section, configs: Configs): Row<WifiRadio> => ({
  id: radio.name,
  name: radio.name,
  band: bandNameOf(radio),
  enabled: isEnabled(radio),
  ...readTuning(radio),
  carriesOpenNetwork: broadcastsIn(configs).some(
    (other) =>
      other.radio === radio && isEnabled(other.network) && readCredentials(other.network).encryption === 'none',
  ),
})

async function readChoices(router: Router, radios: readonly Section[]): Promise<Choices> {
  const lists = radios.map(async (radio) =>
    Object.entries(await readTuningChoices(router, radio)).map(([field, list]) => [`${radio.name}.${field}`, list]),
  )
  return Object.fromEntries((await Promise.all(lists)).flat())
}

const refuseRow = async () => unsupported('uci.wireless')

export const radios: Subject = {
  isThere: async (router) => radiosIn(await router.configs('wireless')).length,
  connect: (routerOf) => ({
    async read(context: CallContext): Promise<Snapshot<Row<WifiRadio>[]>> {
      const router = routerOf(context)
      const configs = await router.configs('wireless')
      const all = radiosIn(configs).sort((a, b) => gigahertzOf(a) - gigahertzOf(b))
      if (!all.length) unsupported('uci.wireless')
      const value = all.map((radio) => rowOf(radio, configs))
      return { value, choices: await readChoices(router, all), revision: configs }
    },

    update(context: CallContext, { value, changed, current, seen }: Change<WifiRadio, Row<WifiRadio>[]>, id: string) {
      const changes: Partial<WifiRadio> = filterFields(value, (key) => changed.includes(key))
      function edit({ wireless }: Configs) {
        const radio = named(wireless, id)
        if (!radio) throw new DeviceError('conflict', { operation: 'uci.wireless' })
        if (changes.enabled !== undefined) setFlag(radio, 'disabled', !changes.enabled)
        writeTuning(radio, changes, { htmode: current.choices?.[`${id}.htmode`] })
      }
      return changeConfigs(routerOf(context), ['wireless'], edit, (seen?.revision ?? current.revision) as Configs)
    },

    add: refuseRow,
    remove: refuseRow,
  }),
}
