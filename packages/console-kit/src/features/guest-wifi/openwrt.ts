import { settings } from '../../backends/openwrt/editable'
import { readFields } from '../../backends/openwrt/fields'
import type { Subjects } from '../../backends/openwrt/subject'
import { lanFields } from '../../backends/openwrt/subjects/network'
import {
  accessPointsIn,
  isGuest,
  radioOf,
  readEncryptions,
  readNetwork,
  writeNetwork,
} from '../../backends/openwrt/subjects/wifi-network'
import { addSection, type Configs, itemsOf, OWN_PREFIX, ofType, type Section, textOf } from '../../backends/openwrt/uci'
import { isSameSubnet } from '../../model/parsers/ip'
import type { GuestWifi } from './model'

const OWN = `${OWN_PREFIX}guest`
const NETMASK = '255.255.255.0'
const UNSET: GuestWifi = { enabled: false, ssid: 'Guest', encryption: 'wpa2', password: '' }

/** The guest network, once for each radio that offers it under the same name. */
function guestNetworksIn(configs: Configs): Section[] {
  const all = accessPointsIn(configs).filter(isGuest)
  return all.filter((network) => textOf(network, 'ssid') === textOf(all[0], 'ssid'))
}

/** An address outside every configured network, and away from those that upstream routers like. */
function freeAddress({ network }: Configs): string | undefined {
  const taken = ofType(network, 'interface').map((section) => readFields(lanFields, section))
  return ['192.168.93.1', '192.168.94.1', '172.29.93.1', '10.93.93.1'].find(
    (candidate) =>
      !taken.some(({ address, netmask }) => address && isSameSubnet(candidate, address, netmask || NETMASK)),
  )
}

/** A network of its own that reaches the internet, and of the router only DNS and DHCP. It gives the interface's name. */
function addGuestInterface(configs: Configs): string {
  const { network, dhcp, firewall } = configs
  const { name } = addSection(network, 'interface', OWN, {
    proto: 'static',
    device: 'br-visitors',
    ipaddr: freeAddress(configs),
    netmask: NETMASK,
  })
  addSection(network, 'device', `${OWN}_bridge`, { name: 'br-visitors', type: 'bridge', bridge_empty: '1' })
  addSection(dhcp, 'dhcp', OWN, { interface: name, start: '100', limit: '150', leasetime: '1h', dhcpv4: 'server' })

  const zones = ofType(firewall, 'zone')
  const zone = zones.some((other) => textOf(other, 'name') === 'visitors') ? OWN : 'visitors'
  const uplink =
    textOf(
      zones.find((other) => itemsOf(other, 'network').includes('wan')),
      'name',
    ) || 'wan'
  addSection(firewall, 'zone', OWN, {
    name: zone,
    network: [name],
    input: 'REJECT',
    output: 'ACCEPT',
    forward: 'REJECT',
  })
  addSection(firewall, 'forwarding', `${OWN}_out`, { src: zone, dest: uplink })
  const allow = { src: zone, target: 'ACCEPT' }
  addSection(firewall, 'rule', `${OWN}_dns`, { name: 'Guest-DNS', ...allow, proto: ['tcp', 'udp'], dest_port: '53' })
  addSection(firewall, 'rule', `${OWN}_dhcp`, { name: 'Guest-DHCP', ...allow, proto: 'udp', dest_port: '67' })
  return name
}

function addGuestNetwork(radio: Section, configs: Configs): Section {
  const leftOver = ofType(configs.network, 'interface').find(({ name }) => name === OWN)
  return addSection(configs.wireless, 'wifi-iface', OWN, {
    device: radio.name,
    mode: 'ap',
    network: leftOver?.name ?? addGuestInterface(configs),
    isolate: '1',
  })
}

export const bindings: Subjects = {
  guestWifi: settings<GuestWifi, Section, string[]>({
    configs: ['wireless', 'network', 'dhcp', 'firewall'],
    find: (configs) => radioOf(configs, '2.4g') ?? radioOf(configs, '5g'),
    load: readEncryptions,
    choices: (encryption) => ({ encryption }),
    read(_, configs) {
      const [network] = guestNetworksIn(configs)
      return network ? readNetwork(network, configs) : UNSET
    },
    write(radio, changes, configs) {
      const networks = guestNetworksIn(configs)
      for (const network of networks) writeNetwork(network, changes, configs)
      if (!networks.length && Object.keys(changes).length)
        writeNetwork(addGuestNetwork(radio, configs), { ...UNSET, ...changes }, configs)
    },
  }),
}
