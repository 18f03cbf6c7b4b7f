import { refuseField } from '../../../backends/openwrt/fields'
import { type Roles, readRoles } from '../../../backends/openwrt/roles'
import { changeConfigs } from '../../../backends/openwrt/safe-apply'
import { type Subject, unsupported } from '../../../backends/openwrt/subject'
import { type Broadcast, broadcastsIn, isEnabled, radiosIn, SHOWN } from '../../../backends/openwrt/subjects/broadcasts'
import {
  addBand,
  bandNameOf,
  bandNamesOf,
  groupIdOf,
  groupIn,
  isOnSixGigahertz,
  readGroupCredentials,
  removeBroadcast,
  sectionsOf,
} from '../../../backends/openwrt/subjects/wifi-groups'
import { readEncryptions, wakeRadio, writeNetwork } from '../../../backends/openwrt/subjects/wifi-network'
import {
  type Configs,
  isOn,
  removeSection,
  type Section,
  setFlag,
  setOption,
  textOf,
} from '../../../backends/openwrt/uci'
import type { CallContext, Change, Snapshot } from '../../../device/backend'
import { DeviceError } from '../../../device/device-error'
import type { Row } from '../../../model/resource'
import { filterFields } from '../../../model/schema'
import { SIX_GIGAHERTZ, type WifiNetwork } from '../model'
import { optionsFor, purposeOf, purposesFor, removeIfUnused } from '../purpose/openwrt'

const CONFIGS = ['wireless', 'network', 'dhcp', 'firewall']

type Changes = Partial<WifiNetwork>
type RowChange = Change<WifiNetwork, Row<WifiNetwork>[]>

interface Revision {
  readonly configs: Configs
  readonly roles: Roles
}

function rowsIn(configs: Configs, roles: Roles): Row<WifiNetwork>[] {
  const samples = new Map(broadcastsIn(configs).map(({ network }) => [groupIdOf(network), network]))
  return [...samples].map(([id, sample]) => {
    const group = groupIn(configs, id)
    return {
      id,
      enabled: group.some(({ enabled }) => enabled),
      ...readGroupCredentials(group),
      hidden: group.every(({ network }) => isOn(network, 'hidden')),
      bands: bandNamesOf(group.map(({ radio }) => radio)),
      purpose: purposeOf(sample, configs, roles),
    }
  })
}

/** hostapd refuses a whole 6 GHz radio over one network without WPA3 and protected management frames. */
function requireWpa3(network: Section) {
  const key = textOf(network, 'key')
  if (!key) refuseField('password', { code: 'shortWifiPassword' })
  if (key.length > 63) refuseField('password', { code: 'longWpa3Password' })
  setOption(network, 'encryption', 'sae')
  if (textOf(network, 'ieee80211w') !== '2') setOption(network, 'ieee80211w')
}

/** With all its radios off, as on a new router, a network wakes one on each band. Otherwise they are off on purpose. */
function wakeRadios(group: readonly Broadcast[], configs: Configs) {
  if (group.some(({ radio }) => isEnabled(radio))) return
  const onePerBand = group.filter((one) => one === group.find(({ gigahertz }) => gigahertz === one.gigahertz))
  for (const broadcast of onePerBand) wakeRadio(broadcast, configs)
}

/** Writes to every section of a network. `added` are those that this save has put on further bands. */
function writeGroup(group: readonly Broadcast[], changes: Changes, added: readonly Section[]) {
  for (const network of sectionsOf(group)) {
    writeNetwork(network, changes)
    if (changes.hidden !== undefined) setFlag(network, 'hidden', changes.hidden)
    // WPA2 that was set elsewhere keeps the radio from starting, so a new password or switching on mends it too.
    const mendsWpa2 = (changes.password || changes.enabled) && textOf(network, 'encryption').startsWith('psk')
    const isAffected = changes.encryption || added.includes(network) || mendsWpa2
    if (isAffected && isOnSixGigahertz(network, group)) requireWpa3(network)
  }
  // One section for 6 GHz and other bands cannot have two kinds of encryption.
  if (changes.encryption && readGroupCredentials(group).encryption !== changes.encryption)
    refuseField('bands', { code: 'needsWpa3' })
}

function add({ value }: RowChange, configs: Configs, roles: Roles) {
  const { ssid, enabled, bands = [], purpose } = value
  const options = { mode: 'ap', ...optionsFor(purpose, configs, roles), ssid, disabled: enabled ? '' : '1' }
  const added = bands.flatMap((band) => addBand(band, options, configs))
  writeGroup(
    broadcastsIn(configs).filter(({ network }) => added.includes(network)),
    value,
    added,
  )
}

/** Copies the network to the bands that it gains, and takes it off those that it loses. It gives the new sections. */
function moveToBands(group: readonly Broadcast[], { bands = [], enabled }: Changes, configs: Configs): Section[] {
  const template = sectionsOf(group).find((network) => !isOnSixGigahertz(network, group)) ?? group[0]?.network
  const options = { ...template?.options, disabled: enabled ? '' : '1' }
  const gained = bands.filter((band) => !group.some(({ radio }) => bandNameOf(radio) === band))
  const added = gained.flatMap((band) => addBand(band, structuredClone(options), configs))
  for (const broadcast of group) if (!bands.includes(bandNameOf(broadcast.radio))) removeBroadcast(broadcast, configs)
  return added
}

function update({ value, changed }: RowChange, id: string, configs: Configs) {
  const changes: Changes = filterFields(value, (key) => changed.includes(key))
  const added = changes.bands ? moveToBands(groupIn(configs, id), value, configs) : []
  const group = groupIn(configs, id)
  // The only band that was on may have just been taken away.
  const switchesOn = changes.enabled || (value.enabled && !group.some(({ enabled }) => enabled))
  if (switchesOn) {
    wakeRadios(group, configs)
    for (const { network } of group) setOption(network, SHOWN)
  }
  writeGroup(group, switchesOn ? { ...changes, enabled: true } : changes, added)
}

function remove(id: string, configs: Configs) {
  const sections = sectionsOf(groupIn(configs, id))
  for (const network of sections) removeSection(configs.wireless, network)
  removeIfUnused(textOf(sections[0], 'network'), configs)
}

export const networks: Subject = {
  isThere: async (router) => radiosIn(await router.configs('wireless')).length,
  connect(routerOf) {
    function save(
      context: CallContext,
      change: RowChange,
      edit: (configs: Configs, roles: Roles) => void,
      id?: string,
    ) {
      const { configs: seen, roles } = (change.seen?.revision ?? change.current.revision) as Revision
      function editIfThere(configs: Configs) {
        if (id && !groupIn(configs, id).length) throw new DeviceError('conflict', { operation: 'uci.wireless' })
        edit(configs, roles)
      }
      return changeConfigs(routerOf(context), CONFIGS, editIfThere, seen)
    }

    return {
      async read(context: CallContext): Promise<Snapshot<Row<WifiNetwork>[]>> {
        const router = routerOf(context)
        const [configs, roles, encryption] = await Promise.all([
          router.configs(...CONFIGS),
          readRoles(router),
          readEncryptions(router),
        ])
        if (!radiosIn(configs).length) unsupported('uci.wireless')
        const bands = bandNamesOf(radiosIn(configs)).filter(
          (band) => band !== SIX_GIGAHERTZ || encryption.includes('wpa3'),
        )
        const choices = { encryption, bands, purpose: purposesFor(roles) }
        return { value: rowsIn(configs, roles), choices, revision: { configs, roles } }
      },
      add: (context: CallContext, change: RowChange) =>
        save(context, change, (configs, roles) => add(change, configs, roles)),
      update: (context: CallContext, change: RowChange, id: string) =>
        save(context, change, (configs) => update(change, id, configs), id),
      remove: (context: CallContext, change: RowChange, id: string) =>
        save(context, change, (configs) => remove(id, configs), id),
    }
  },
}
