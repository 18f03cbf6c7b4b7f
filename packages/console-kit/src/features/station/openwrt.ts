import { settings } from '../../backends/openwrt/editable'
import { mac, refuseField } from '../../backends/openwrt/fields'
import { best, facesInternet, type Roles, zoneOf } from '../../backends/openwrt/roles'
import { reading, type Subjects } from '../../backends/openwrt/subject'
import { gigahertzOf, isEnabled, radioOf, radiosIn } from '../../backends/openwrt/subjects/broadcasts'
import { readLinks, statusOf } from '../../backends/openwrt/subjects/interfaces'
import { stationsIn } from '../../backends/openwrt/subjects/stations'
import { readCredentials, readEncryptions, wakeRadio, writeNetwork } from '../../backends/openwrt/subjects/wifi-network'
import { setInWanZone } from '../../backends/openwrt/subjects/zones'
import {
  addSection,
  type Configs,
  named,
  OWN_PREFIX,
  type Section,
  setFlag,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import type { WifiRepeater } from '../repeater/model'

const OWN_NAME = `${OWN_PREFIX}repeater`
const NOT_JOINED = { enabled: false, band: '2.4g', ssid: '', bssid: '', encryption: 'wpa2', password: '' } as const

const bssid = mac('bssid')

/** A station that is bridged into a network of the router's own is no uplink. */
function stationIn(configs: Configs): Section | undefined {
  const leadsOut = (station: Section) => {
    const network = named(configs.network, textOf(station, 'network'))
    return !network || (/^(dhcp|static)$/.test(textOf(network, 'proto')) && !network.options.device)
  }
  return best(stationsIn(configs).filter(leadsOut), (station) => [isEnabled(station), station.name === OWN_NAME])
}

function readStation(configs: Configs): Partial<WifiRepeater> {
  const station = stationIn(configs)
  if (!station) return NOT_JOINED
  const radio = named(configs.wireless, textOf(station, 'device'))
  return {
    ...readCredentials(station),
    enabled: isEnabled(station),
    band: radio && gigahertzOf(radio) > 2.4 ? '5g' : '2.4g',
    bssid: bssid.read(station),
  }
}

/** Gives the station an interface in the zone that faces the internet, and names it. A cable stays the first choice. */
function connectToUplink(station: Section, configs: Configs, roles: Roles): string {
  const { network } = configs
  const metric = `${Number(textOf(named(network, roles.wan), 'metric')) + 1}`
  const link =
    named(network, textOf(station, 'network')) ?? addSection(network, 'interface', OWN_NAME, { proto: 'dhcp', metric })
  setOption(station, 'network', link.name)
  if (!zoneOf(configs, link)) setInWanZone(configs, roles, 'network', link.name, true)
  return link.name
}

export const bindings: Subjects = {
  wifiRepeater: settings<WifiRepeater, true, string[]>({
    configs: ['wireless', 'network', 'firewall'],
    find: (configs, roles) => facesInternet(roles) && radiosIn(configs).length > 0,
    load: readEncryptions,
    read: (_, configs) => readStation(configs),
    choices: (encryption) => ({ encryption }),
    write(_, changes, configs, encryptions, roles) {
      // A scan also hears WEP and networks with a login for each user.
      if (changes.encryption && !encryptions.includes(changes.encryption)) refuseField('encryption', { code: 'choice' })
      const wanted = { ...readStation(configs), ...changes }
      const found = stationIn(configs)
      const station = found ?? addSection(configs.wireless, 'wifi-iface', OWN_NAME, { mode: 'sta' })
      if (!found || changes.band) {
        const radio = radioOf(configs, Number.parseFloat(`${wanted.band}`)) ?? refuseField('band', { code: 'choice' })
        setOption(station, 'device', radio.name)
      }
      writeNetwork(station, found ? changes : wanted)
      if (changes.bssid !== undefined) bssid.write(station, changes.bssid)
      if (changes.encryption === 'none') setOption(station, 'key')
      setFlag(station, 'disabled', !wanted.enabled)
      if (!wanted.enabled) return

      const radio = named(configs.wireless, textOf(station, 'device'))
      if (radio && !isEnabled(radio)) wakeRadio({ radio, network: station }, configs)
      return { joins: connectToUplink(station, configs, roles) }
    },
  }),

  wifiRepeaterStatus: reading(async (router) => {
    const [configs, links] = await Promise.all([router.configs('wireless', 'network'), readLinks(router)])
    // hostapd waits for the station, as both must be on one channel.
    return { ...statusOf(links, links.named(textOf(stationIn(configs), 'network'))), pausesOwnWifi: true }
  }),
}
