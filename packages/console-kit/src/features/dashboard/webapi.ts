import { listing, reading } from '../../backends/webapi/binding'
import {
  address,
  choice,
  codec,
  type Fields,
  flag,
  itemsOf,
  list,
  mac,
  numeric,
  records,
  text,
} from '../../backends/webapi/codecs'
import { get } from '../../backends/webapi/operation'
import type { Addressing, InterfaceStatus, ModemSignal, RadioStatus, Topology } from '../../model/interfaces'

const statusFields: Fields<InterfaceStatus> = {
  protocol: text('proto'),
  address: address('ipaddr|host'),
  mac: mac('macaddr'),
  ipv6Addresses: list(text('ipv6')),
  uptimeSeconds: numeric('uptime'),
  receivedBytesPerSecond: numeric('rx'),
  sentBytesPerSecond: numeric('tx'),
  receivedBytes: numeric('rxall'),
  sentBytes: numeric('txall'),
}

export const wanStatus = reading(get('get_wan_status'), statusFields)

export const lanStatus = reading(get('get_lan_status'), statusFields)

export const modemLinks = listing(get('get_module_status'), statusFields)

const addressingFields: Fields<Addressing> = {
  address: address('ipaddr'),
  netmask: address('netmask'),
  mac: mac('macaddr'),
}

export const wanAddressing = reading<Addressing>(get('get_wan_config', 'spec'), {
  ...addressingFields,
  gateway: address('gateway'),
  // The servers in use come first; a router that omits them still reports the configured ones.
  dnsServers: codec('nameserver|dns_primary', (_, __, reply) =>
    (itemsOf(reply.nameserver).length ? [reply.nameserver] : [reply.dns_primary, reply.dns_secondary])
      .flatMap(itemsOf)
      .filter((server): server is string => typeof server === 'string' && server !== '0.0.0.0'),
  ),
})

export const lanAddressing = reading(get('get_lan_config', 'spec'), addressingFields)

export const topology = reading<Topology>(get('get_network_topology'), {
  uplink: choice('internet', { cellular: '4g|5g|3g', ethernet: 'ether' }),
  ports: records('port', { name: text('port'), connected: flag('status') }),
})

const modemText = (name: string) => codec(name, (value) => (value === 'NOT GET' ? null : value))

export const modemSignals = listing<ModemSignal>(get('get_module_signal'), {
  operator: modemText('operator'),
  model: modemText('model'),
  imei: modemText('imei'),
  simNumber: modemText('iccid'),
  simSlot: modemText('module_sim'),
  technology: modemText('net_type'),
  signal: numeric('signal'),
})

const radio = (digit: number) =>
  reading<RadioStatus>(get(`getWiFi${digit}`, digit === 2 ? 'reported' : 'assumed'), {
    enabled: flag(`enabled|wifi${digit}_enabled`),
    ssid: text('ssid'),
    mac: mac('bssid'),
    channel: numeric('channel'),
  })

export const radio2 = radio(2)

export const radio5 = radio(5)
