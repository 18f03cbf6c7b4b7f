import { fileTextOf } from '../../backends/openwrt/change-note'
import { collection, settings } from '../../backends/openwrt/editable'
import {
  type Fields,
  IPV4,
  mac,
  matching,
  readFields,
  refuseField,
  text,
  writeFields,
} from '../../backends/openwrt/fields'
import { type Router, reading, type Subjects } from '../../backends/openwrt/subject'
import { readLeases } from '../../backends/openwrt/subjects/neighbours'
import { poolOf, poolRangeOf, refuseBrokenPool } from '../../backends/openwrt/subjects/pool'
import {
  addSection,
  type Configs,
  isOn,
  itemsOf,
  named,
  OWN_PREFIX,
  ofType,
  type Section,
  setFlag,
  setItems,
  setOption,
  textOf,
} from '../../backends/openwrt/uci'
import { isSameSubnet, numberToIp } from '../../model/parsers/ip'
import { normalizeMac } from '../../model/parsers/mac'
import { outsideSubnet } from '../../model/parsers/subnet'
import { isSafeDhcpOption } from './dhcp-option'
import { INFINITE, isKeyword, secondsToLease } from './lease'
import type { DhcpServer, StaticLease } from './model'

const UNIT_SECONDS: Readonly<Record<string, number>> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 }

const leaseFields: Fields<StaticLease> = { name: text('name'), mac: mac('mac'), address: matching('ip', IPV4) }

/** Nothing for a time that whole minutes cannot express. */
function leaseTimeOf(pool: Section): string | undefined {
  const stored = textOf(pool, 'leasetime') || '12h'
  if (stored === INFINITE) return stored
  const [, amount, unit = ''] = /^(\d+)([smhdw]?)$/i.exec(stored) ?? []
  const seconds = Number(amount) * (UNIT_SECONDS[unit.toLowerCase()] ?? 1)
  return seconds % 60 === 0 ? secondsToLease(seconds) : undefined
}

/** Nothing if the pool's ends differ in more than the last octet. */
function rangeOf(pool: Section, configs: Configs) {
  const range = poolRangeOf(pool, configs)
  const block = range ? range.first - (range.first % 256) : 0
  return range && range.last - block < 256 ? { ...range, block } : undefined
}

function setRange(pool: Section, { poolStart, poolEnd }: Partial<DhcpServer>, configs: Configs) {
  const range = rangeOf(pool, configs)
  if (!range || !(poolStart || poolEnd)) return
  const inLan = (field: string, octet: number) =>
    isSameSubnet(numberToIp(range.block + octet), range.address, range.netmask)
      ? range.block + octet
      : refuseField(field, outsideSubnet(range.address, range.netmask))
  const first = poolStart ? inLan('poolStart', poolStart) : range.first
  const last = poolEnd ? inLan('poolEnd', poolEnd) : range.last
  if (first <= range.router && range.router <= last) refuseField('poolEnd', { code: 'routerInPool' })
  if (poolStart) setOption(pool, 'start', `${first - range.network}`)
  setOption(pool, 'limit', `${last - first + 1}`)
}

/** The field holds all of the pool's options, between semicolons, so that none is lost or brought up unseen. */
function setExtraOptions(pool: Section, text: string) {
  const stored = itemsOf(pool, 'dhcp_option')
  const options = text.split(/\s*;\s*/).filter(Boolean)
  // dnsmasq does not start with an option that it cannot parse.
  const isSafe = (option: string) => stored.includes(option) || isSafeDhcpOption(option)
  if (!options.every(isSafe)) refuseField('extraOption', { code: 'invalid' })
  setItems(pool, 'dhcp_option', options)
}

/** Builds differ on whether a pool without `dhcpv4` is served. The file that was written for dnsmasq tells. */
async function isServedByDefault(router: Router, pool: Section): Promise<boolean> {
  if (pool.options.dhcpv4) return false
  const [dnsmasq] = ofType((await router.configs('dhcp')).dhcp, 'dnsmasq')
  const answer = await router.ubus.read(router.context, [
    'file',
    'read',
    { path: `/var/etc/dnsmasq.conf.${dnsmasq?.name}` },
  ])
  const tag = textOf(pool, 'networkid') || textOf(pool, 'interface')
  return !!answer.status || fileTextOf(answer).includes(`set:${tag},`)
}

export const bindings: Subjects = {
  dhcpServer: settings<DhcpServer, Section, boolean>({
    configs: ['dhcp', 'network'],
    // OpenWrt serves no pool on an interface that gets its own address by DHCP.
    find: (configs, { lan }) => textOf(named(configs.network, lan), 'proto') === 'static' && poolOf(configs, lan),
    load: isServedByDefault,
    read(pool, configs, servedByDefault) {
      const served = poolRangeOf(pool, configs)
      const range = rangeOf(pool, configs)
      const mode = textOf(pool, 'dhcpv4')
      return {
        enabled: !isOn(pool, 'ignore') && (mode ? mode !== 'disabled' : servedByDefault),
        poolPrefix: range && numberToIp(range.block).replace(/\.0$/, ''),
        poolStart: range && range.first - range.block,
        poolEnd: range && range.last - range.block,
        poolIsRelative: true,
        widePool: served && !range ? [served.first, served.last].map(numberToIp).join(' – ') : undefined,
        leaseTime: leaseTimeOf(pool),
        extraOption: itemsOf(pool, 'dhcp_option').join('; '),
      }
    },
    choices: () => ({ leaseTime: [INFINITE] }),
    write(pool, changes, configs) {
      const { enabled, leaseTime, extraOption } = changes
      if (enabled !== undefined) setFlag(pool, 'ignore', !enabled)
      if (enabled) setOption(pool, 'dhcpv4', 'server')
      setRange(pool, changes, configs)
      if (enabled || changes.poolStart || changes.poolEnd) refuseBrokenPool(pool, configs, 'poolEnd')
      if (leaseTime) setOption(pool, 'leasetime', leaseTime)
      if (extraOption !== undefined) setExtraOptions(pool, extraOption)
    },
    normalizes: ['extraOption'],
  }),

  staticLeases: collection<StaticLease>({
    config: 'dhcp',
    list: (config) => ofType(config, 'host'),
    read: (host) => readFields(leaseFields, host),
    saysMore: (host) => !isOn(host, 'enable', true) || textOf(host, 'match_tag'),
    facts: (host, _, __, readOnly) => (readOnly ? { macs: itemsOf(host, 'mac').map(normalizeMac).join() } : undefined),
    create: (config) => addSection(config, 'host', `${OWN_PREFIX}host`),
    write(host, changes) {
      if (isKeyword(`${changes.name}`)) refuseField('name', { code: 'keyword' })
      writeFields(leaseFields, host, changes)
    },
  }),

  dhcpLeases: reading(readLeases),
}
