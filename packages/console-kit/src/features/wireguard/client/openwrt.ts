import { collection, settings } from '../../../backends/openwrt/editable'
import { type Roles, readRoles } from '../../../backends/openwrt/roles'
import { changeConfigs } from '../../../backends/openwrt/safe-apply'
import type { Subject } from '../../../backends/openwrt/subject'
import { setZone } from '../../../backends/openwrt/subjects/zones'
import {
  addSection,
  type Configs,
  ensureSection,
  flagOf,
  isOn,
  itemsOf,
  named,
  ofType,
  removeSection,
  type Section,
  setFlag,
  setOption,
  setOptions,
  textOf,
} from '../../../backends/openwrt/uci'
import type { CallContext, Change } from '../../../device/backend'
import { DeviceError } from '../../../device/device-error'
import type { WireguardProfile, WireguardRouting } from '../model'
import { CLIENT, ifRouting, ROUTING } from '../sections/openwrt'
import { carriesAll, endpointOf, readTunnelFile, type Tunnel, withPrefix, writeTunnelFile } from '../tunnel-file'

/** A type that netifd passes over. Profiles lie in `network`, so that their keys are in no further file. */
const PROFILE = `${ROUTING}_profile`

// The tunnel's routes lie in a table of their own, for packets that the firewall has marked. The main table keeps the
// uplink's default route, which the router itself, and so the tunnel, goes on using.
const TABLE = '51820'
const INTO_TUNNEL = '0x10000000/0x10000000'
const FROM_TUNNEL = '0x20000000'

const tunnelIn = (profile: Section): Tunnel => ({
  privateKey: textOf(profile, 'private_key'),
  addresses: itemsOf(profile, 'addresses'),
  dns: itemsOf(profile, 'dns'),
  mtu: textOf(profile, 'mtu'),
  publicKey: textOf(profile, 'public_key'),
  presharedKey: textOf(profile, 'preshared_key'),
  allowedIps: itemsOf(profile, 'allowed_ips'),
  host: textOf(profile, 'endpoint_host'),
  port: textOf(profile, 'endpoint_port'),
})

const peerOptionsOf = (tunnel: Tunnel) => ({
  public_key: tunnel.publicKey,
  preshared_key: tunnel.presharedKey,
  allowed_ips: tunnel.allowedIps,
  endpoint_host: tunnel.host,
  endpoint_port: tunnel.port,
})

function sectionsFor(tunnel: Tunnel): Section[] {
  const rules: Record<string, Section['options']> = {
    // These precede mwan3's, which start at 1001. The home's own networks and static routes come first, but not the two
    // halves of the internet by which another VPN takes all traffic.
    home: { priority: '900', mark: INTO_TUNNEL, lookup: 'main', suppress_prefixlength: '1' },
    through: { priority: '901', mark: INTO_TUNNEL, lookup: TABLE },
    ...(carriesAll(tunnel) && { only: { priority: '902', mark: INTO_TUNNEL, action: 'unreachable' } }),
    // Without an uplink, netifd's last rule would send the tunnel's own packets into it.
    loop: { priority: '40000', mark: `${FROM_TUNNEL}/${FROM_TUNNEL}`, action: 'unreachable' },
  }
  const link = {
    proto: 'wireguard',
    private_key: tunnel.privateKey,
    addresses: tunnel.addresses.map(withPrefix),
    mtu: tunnel.mtu,
    ip4table: TABLE,
    ip6table: TABLE,
    fwmark: FROM_TUNNEL,
    // A route to the server would tie the tunnel to one uplink.
    nohostroute: '1',
  }
  const peer = { ...peerOptionsOf(tunnel), route_allowed_ips: '1', persistent_keepalive: '25' }
  return [
    { type: 'interface', name: CLIENT, options: link },
    { type: `wireguard_${CLIENT}`, name: `${CLIENT}_peer`, options: peer },
    ...['rule', 'rule6'].flatMap((type) =>
      Object.entries(rules).map(([name, options]) => ({ type, name: `${CLIENT}_${type}_${name}`, options })),
    ),
  ]
}

/** Lets marked packets reach the DNS server that asks through the tunnel, also from a guest network. */
const DNS_RULE: Section = {
  type: 'rule',
  name: `${CLIENT}_dns`,
  options: {
    name: 'WireGuard-DNS',
    src: '*',
    proto: ['tcp', 'udp'],
    dest_port: '5354',
    mark: INTO_TUNNEL,
    target: 'ACCEPT',
  },
}

function setOwnSections(config: Section[], wanted: readonly Section[]): void {
  const isOwn = ({ name }: Section) => `${name}_`.startsWith(`${CLIENT}_`)
  for (const section of config.filter(isOwn)) if (!named(wanted, section.name)) removeSection(config, section)
  for (const { type, name, options } of wanted) setOptions(ensureSection(config, type, name), options)
}

/** Makes the interface, its routing and its place in the firewall follow the profile in use. */
function followProfiles({ network, firewall }: Configs, { outerZones }: Roles): void {
  const profiles = ofType(network, PROFILE)
  const inUse = profiles.find((profile) => isOn(profile, 'enabled'))
  const tunnel = inUse && tunnelIn(inUse)
  setOwnSections(network, tunnel ? sectionsFor(tunnel) : [])
  setOwnSections(firewall, tunnel?.dns.length ? [DNS_RULE] : [])
  // In the uplink's zone, it is under every rule that says who may reach the internet.
  setZone(firewall, CLIENT, tunnel && outerZones[0])
  setOptions(ensureSection(firewall, ROUTING, ROUTING), {
    enabled: profiles.length ? flagOf(tunnel) : undefined,
    profile: textOf(inUse, 'label'),
    carries_all: tunnel && flagOf(carriesAll(tunnel)),
    dns: tunnel?.dns,
  })
}

function writeProfile(profile: Section, { enabled, name, file }: Partial<WireguardProfile>, network: Section[]): void {
  if (name) setOption(profile, 'label', name)
  if (enabled) for (const other of ofType(network, PROFILE)) setFlag(other, 'enabled', false)
  if (enabled !== undefined) setFlag(profile, 'enabled', enabled)
  if (!file) return
  const { tunnel } = readTunnelFile(file)
  const { privateKey, addresses, dns, mtu } = tunnel
  setOptions(profile, { private_key: privateKey, addresses, dns, mtu, ...peerOptionsOf(tunnel) })
}

const addProfile = (network: Section[]) => addSection(network, PROFILE, PROFILE)

const profileList = collection<WireguardProfile>({
  config: 'network',
  list: (network, roles) => ifRouting(roles, ofType(network, PROFILE)),
  read: (profile) => ({
    enabled: isOn(profile, 'enabled'),
    name: textOf(profile, 'label'),
    file: writeTunnelFile(tunnelIn(profile)),
  }),
  facts(profile) {
    const tunnel = tunnelIn(profile)
    return { endpoint: endpointOf(tunnel), ...(!carriesAll(tunnel) && { partial: 'yes' }) }
  },
  create: addProfile,
  write: writeProfile,
})

/** A collection changes one file. A profile takes the firewall along, in the same apply. */
export const profiles: Subject = {
  ...profileList,
  connect(routerOf) {
    const changeBy =
      (edit: typeof writeProfile) =>
      async (context: CallContext, { value, changed }: Change<WireguardProfile, unknown>, id?: string) => {
        const router = routerOf(context)
        const roles = await readRoles(router)
        await changeConfigs(router, ['network', 'firewall'], (configs) => {
          const profile = id ? named(configs.network, id) : addProfile(configs.network)
          if (!profile) throw new DeviceError('conflict', { operation: 'uci.network' })
          edit(profile, { ...value, file: changed.includes('file') ? value.file : undefined }, configs.network)
          followProfiles(configs, roles)
        })
      }
    const write = changeBy(writeProfile)
    const remove = changeBy((profile, _, network) => removeSection(network, profile))
    return { ...profileList.connect(routerOf), add: write, update: write, remove }
  },
}

export const routing = settings<WireguardRouting, Section[]>({
  configs: ['firewall'],
  find: ({ firewall }, roles) => ifRouting(roles, firewall),
  read(firewall) {
    const section = named(firewall, ROUTING)
    return {
      onlyChosen: isOn(section, 'only_chosen'),
      macs: itemsOf(section, 'mac'),
      killSwitch: isOn(section, 'kill_switch', true),
    }
  },
  write(firewall, { onlyChosen, macs, killSwitch }) {
    const section = ensureSection(firewall, ROUTING, ROUTING)
    if (onlyChosen !== undefined) setFlag(section, 'only_chosen', onlyChosen)
    if (macs) setOption(section, 'mac', macs)
    if (killSwitch !== undefined) setFlag(section, 'kill_switch', killSwitch, true)
  },
})
