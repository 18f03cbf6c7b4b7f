import { type Bindings, listing, reading } from '../../backends/webapi/binding'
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
import type { SystemInfo, SystemStatus } from '../../model/system'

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

const addressingFields: Fields<Addressing> = {
  address: address('ipaddr'),
  netmask: address('netmask'),
  mac: mac('macaddr'),
}

const modemText = (name: string) => codec(name, (value) => (value === 'NOT GET' ? null : value))

const radio = (digit: number) =>
  reading<RadioStatus>(get(`getWiFi${digit}`, digit === 2 ? 'reported' : 'assumed'), {
    enabled: flag(`enabled|wifi${digit}_enabled`),
    ssid: text('ssid'),
    mac: mac('bssid'),
    channel: numeric('channel'),
  })

export const bindings: Bindings = {
  wanStatus: reading(get('get_wan_status'), statusFields),

  lanStatus: reading(get('get_lan_status'), statusFields),

  modemLinks: listing(get('get_module_status'), statusFields),

  wifiRepeaterStatus: reading<InterfaceStatus>(get('get_wifi_apclient_status'), {
    address: address('apclient_ip'),
    receivedBytes: numeric('apclient_rx'),
    sentBytes: numeric('apclient_tx'),
    uptimeSeconds: numeric('apclient_uptime'),
  }),

  wanAddressing: reading<Addressing>(get('get_wan_config', 'spec'), {
    ...addressingFields,
    gateway: address('gateway'),
    // The servers in use come first; a router that omits them still reports the configured ones.
    dnsServers: codec('nameserver|dns_primary', (_, __, reply) =>
      (itemsOf(reply.nameserver).length ? [reply.nameserver] : [reply.dns_primary, reply.dns_secondary])
        .flatMap(itemsOf)
        .filter((server): server is string => typeof server === 'string' && server !== '0.0.0.0'),
    ),
  }),

  lanAddressing: reading(get('get_lan_config', 'spec'), addressingFields),

  topology: reading<Topology>(get('get_network_topology'), {
    uplink: choice('internet', { cellular: '4g|5g|3g', ethernet: 'ether' }),
    ports: records('port', {
      name: text('port'),
      connected: flag('status'),
      isWan: codec('port', (name) => /^wan/i.test(name)),
    }),
  }),

  modemSignals: listing<ModemSignal>(get('get_module_signal'), {
    operator: modemText('operator'),
    model: modemText('model'),
    imei: modemText('imei'),
    simNumber: modemText('iccid'),
    simSlot: modemText('module_sim'),
    technology: modemText('net_type'),
    signal: numeric('signal'),
  }),

  radio2: radio(2),

  radio5: radio(5),

  systemInfo: reading<SystemInfo>(get('get_web_msg', 'spec'), {
    model: text('board'),
    firmwareVersion: text('sysversion'),
    address: address('ipaddr'),
    mac: mac('macaddr'),
    workMode: choice('mode', { router: 'route|router', 'access-point': 'ap' }),
    timeZone: text('timezone'),
    clockEpochSeconds: numeric('systime'),
    uptimeSeconds: numeric('uptime'),
    authorized: flag('authcode'),
  }),

  systemStatus: reading<SystemStatus>(get('get_system_status', 'spec'), {
    cpuPercent: numeric('cpu_usage'),
    memoryPercent: numeric('memory_usage'),
    loadAverage: list(numeric('load_avg')),
    terminalCount: numeric('online_user_num'),
    uptimeSeconds: numeric('uptime'),
  }),
}
