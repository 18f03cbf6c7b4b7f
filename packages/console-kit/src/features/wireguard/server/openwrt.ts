import { collection, settings } from '../../../backends/openwrt/editable'
import { readFields, refuseField } from '../../../backends/openwrt/fields'
import { isOwnDmz } from '../../../backends/openwrt/subjects/firewall-sections'
import { lanFields } from '../../../backends/openwrt/subjects/network'
import { setZone } from '../../../backends/openwrt/subjects/zones'
import {
  addSection,
  type Configs,
  ensureSection,
  isOn,
  itemsOf,
  named,
  ofType,
  removeSection,
  type Section,
  setFlag,
  setOption,
  textOf,
} from '../../../backends/openwrt/uci'
import { networksOverlap } from '../../../model/parsers/ip'
import { portsOverlap } from '../../../model/parsers/port'
import { isKey, newPrivateKey, publicKeyOf } from '../keys'
import type { WireguardDevice, WireguardServer } from '../model'
import { ifRouting, SERVER } from '../sections/openwrt'

const PEER = `wireguard_${SERVER}`
const DEFAULT_PORT = 51_820

const addressIn = (section: Section | undefined, option: string) => textOf(section, option).replace(/\/.*/, '')

/** Outside every configured network, and away from those that hotels and providers like. */
function freeAddress(network: readonly Section[]): string {
  const taken = ofType(network, 'interface').map((section) => readFields(lanFields, section))
  const isFree = (address: string) =>
    !taken.some((other) => networksOverlap({ address, netmask: '255.255.255.0' }, other))
  return ['10.93.94.1', '172.29.94.1'].find(isFree) ?? '192.168.95.1'
}

/** By a port forward, or by another WireGuard interface. The server's port is kept from a DMZ. */
function isTaken({ network, firewall }: Configs, port: string): boolean {
  const isForward = (redirect: Section) =>
    !isOwnDmz(redirect) &&
    isOn(redirect, 'enabled', true) &&
    textOf(redirect, 'proto') !== 'tcp' &&
    portsOverlap(textOf(redirect, 'src_dport').replace(':', '-'), port)
  const listens = (other: Section) => other.name !== SERVER && textOf(other, 'listen_port') === port
  return ofType(firewall, 'redirect').some(isForward) || network.some(listens)
}

/** The interface is made switched off, with a key that it then keeps. */
const serverIn = (network: Section[]): Section =>
  ensureSection(network, 'interface', SERVER, {
    proto: 'wireguard',
    private_key: newPrivateKey(),
    addresses: [`${freeAddress(network)}/24`],
    listen_port: `${DEFAULT_PORT}`,
    disabled: '1',
  })

export const server = settings<WireguardServer, Section[]>({
  configs: ['network', 'firewall'],
  find: ({ network }, roles) => ifRouting(roles, network),
  read(network) {
    const link = named(network, SERVER)
    return {
      enabled: !!link && !isOn(link, 'disabled'),
      host: textOf(link, 'console_host'),
      port: Number(textOf(link, 'listen_port')) || DEFAULT_PORT,
    }
  },
  write(network, { enabled, host, port }, configs, _, { lanZone, outerZones }) {
    const { firewall } = configs
    const link = serverIn(network)
    if (enabled !== undefined) setFlag(link, 'disabled', !enabled)
    if (host !== undefined) setOption(link, 'console_host', host)
    if (port) setOption(link, 'listen_port', `${port}`)
    const isRunning = !isOn(link, 'disabled')
    const listenPort = textOf(link, 'listen_port')
    if (isRunning && (enabled || port) && isTaken(configs, listenPort)) refuseField('port', { code: 'forwarded' })
    setZone(firewall, SERVER, isRunning ? lanZone : undefined)
    for (const rule of firewall.filter(({ name }) => name.startsWith(SERVER))) removeSection(firewall, rule)
    const rule = { name: 'WireGuard', proto: 'udp', dest_port: listenPort, target: 'ACCEPT' }
    for (const src of isRunning ? outerZones : []) addSection(firewall, 'rule', SERVER, { ...rule, src })
  },
})

function freeDeviceAddress(network: Section[]): string {
  const subnet = addressIn(serverIn(network), 'addresses').replace(/\d+$/, '')
  const taken = ofType(network, PEER).flatMap((peer) => itemsOf(peer, 'allowed_ips'))
  const addresses = Array.from({ length: 253 }, (_, index) => `${subnet}${index + 2}/32`)
  return addresses.find((address) => !taken.includes(address)) ?? refuseField('rows', { code: 'full' })
}

// Every row names the server's public key, which takes some milliseconds to work out.
const serverKeys = new WeakMap<Section, string>()

function serverKeyOf(link: Section | undefined): string | undefined {
  const privateKey = textOf(link, 'private_key')
  if (link && isKey(privateKey) && !serverKeys.has(link)) serverKeys.set(link, publicKeyOf(privateKey))
  return link && serverKeys.get(link)
}

export const devices = collection<WireguardDevice>({
  config: 'network',
  list: (network, roles) => ifRouting(roles, ofType(network, PEER)),
  read: (peer) => ({
    enabled: !isOn(peer, 'disabled'),
    name: textOf(peer, 'description'),
    publicKey: textOf(peer, 'public_key'),
  }),
  facts: (peer, network) => ({
    address: addressIn(peer, 'allowed_ips'),
    serverAddress: addressIn(named(network, SERVER), 'addresses'),
    serverKey: serverKeyOf(named(network, SERVER)),
  }),
  create: (network) => addSection(network, PEER, `${SERVER}_peer`, { allowed_ips: [freeDeviceAddress(network)] }),
  write(peer, { enabled, name, publicKey }) {
    if (enabled !== undefined) setFlag(peer, 'disabled', !enabled)
    if (name) setOption(peer, 'description', name)
    if (publicKey) setOption(peer, 'public_key', publicKey)
  },
})
