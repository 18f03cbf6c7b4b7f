import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseLeaseTime, parseTerminalName } from '../features/dhcp/lease'
import { dhcpServer, isUnusualLease, reservationOf, staticLeases } from '../features/dhcp/model'
import { lanNetwork } from '../features/lan/model'
import { parseIpOrRange } from '../features/qos/ip-range'
import { qosRules } from '../features/qos/model'
import { staticRoutes } from '../features/static-routes/model'
import { joinTerminals } from './join-terminals'
import { InputError } from './problem'
import { type Draft, type RuleContext, type Schema, validate } from './schema'

/** The problem codes of a draft, in the order of its rules. */
const codesOf = <Value, Related>(
  schema: Schema<Value, Related>,
  draft: NoInfer<Draft<Value>>,
  context?: NoInfer<RuleContext<Value, Related>>,
) => Object.values<{ code: string } | undefined>(validate(schema, draft, context).problems).map((p) => p?.code)

test.each([
  ['192.168.8.1', '255.255.255.0', []],
  ['192.168.8.1', '255.255.255.252', []],
  ['192.168.8.255', '255.255.0.0', []],
  ['223.0.0.1', '255.0.0.0', []],
  ['', '', ['required', 'required']],
  ['192.168.8.1', '255.255.255.254', ['netmask']],
  ['192.168.8.1', '255.255.255.255', ['netmask']],
  ['192.168.8.1', '0.0.0.0', ['netmask']],
  ['192.168.8.1', '255.0.255.0', ['netmask']],
  ['192.168.8.0', '255.255.255.0', ['hostAddress']],
  ['192.168.8.255', '255.255.255.0', ['hostAddress']],
  ['0.0.0.1', '255.255.255.0', ['ip']],
  ['127.0.0.1', '255.255.255.0', ['ip']],
  ['224.0.0.1', '255.255.255.0', ['ip']],
])('LAN %j with mask %j: %j', (address, netmask, codes) => {
  expect(codesOf(lanNetwork, { address, netmask })).toEqual(codes)
})

describe('DHCP', () => {
  test.each([
    [1, 254, []],
    [0, 254, ['range']],
    [255, 254, ['range']],
    [1, 255, ['range']],
    [1, 0, ['range']],
    [100, 110, []],
    [100, 109, ['smallPool']],
    [100, 101, ['smallPool']],
    [100, 100, ['rangeOrder']],
    [100, 99, ['rangeOrder']],
  ])('pool from %i to %i: %j', (poolStart, poolEnd, codes) => {
    expect(codesOf(dhcpServer, { enabled: true, poolStart, poolEnd })).toEqual(codes)
  })

  test('checks nothing while it is off', () => {
    expect(codesOf(dhcpServer, { enabled: false, poolStart: '', leaseTime: 'h' })).toEqual([])
  })

  test.each([
    ['1m', '1m'],
    ['90m', '90m'],
    ['1440m', '24h'],
    ['1h', '1h'],
    ['1440h', '1440h'],
    [' １２ h', '12h'],
  ])('lease time %j is %j', (typed, clean) => expect(parseLeaseTime(typed)).toBe(clean))

  test.each([
    ['0m', 'range'],
    ['0h', 'range'],
    ['1441m', 'range'],
    ['1441h', 'range'],
    ['1.5h', 'integer'],
    ['h', 'required'],
  ])('lease time %j is refused: %s', (typed, code) => expect(() => parseLeaseTime(typed)).toThrow(code))

  test('finds a lease time unusual outside 2 minutes to 48 hours', () => {
    expect(['1m', '2m', '48h', '49h', 'h'].filter(isUnusualLease)).toEqual(['1m', '49h'])
  })

  test.each([
    [{}, []],
    [{ name: 'a'.repeat(63) }, []],
    [{ name: 'a'.repeat(64) }, ['terminalName']],
    [{ name: 'my phone' }, ['terminalName']],
    [{ name: '-tv' }, ['terminalName']],
    [{ name: 'tv-' }, ['terminalName']],
    [{ name: '42' }, ['terminalName']],
    [{ name: '' }, ['required']],
    [{ mac: '02-aa-00-00-00-01' }, ['duplicate']],
    [{ address: '192.168.1.5' }, ['duplicate']],
    [{ address: '192.168.2.6' }, ['outOfRange']],
    [{ address: '192.168.1.255' }, ['hostAddress']],
    [{ address: '192.168.1.1' }, ['routerAddress']],
  ])('static lease with %j: %j', (change, codes) => {
    const draft = { name: 'tv', mac: '02:AA:00:00:00:02', address: '192.168.1.6', ...change }
    const others = [{ id: 'a', name: 'nas', mac: '02:AA:00:00:00:01', address: '192.168.1.5' }]
    const related = { address: '192.168.1.1', netmask: '255.255.255.0' }
    expect(codesOf(staticLeases, draft, { others, related })).toEqual(codes)
  })

  test('names a reservation after the MAC if its own name would be refused', () => {
    expect(reservationOf({ name: 'Kim’s phone', mac: '02:AA:00:0B:0C:0D' }).name).toBe('host-0B0C0D')
  })
})

test.each([
  [{ metric: 1 }, []],
  [{ metric: 9999 }, []],
  [{ metric: 0 }, ['range']],
  [{ metric: 10_000 }, ['range']],
  [{ interface: '' }, ['required']],
  [{ interface: 'vpn' }, ['choice']],
  [{ target: '198.51.100.7' }, ['hostBits']],
  [{ target: '198.51.100.7', netmask: '255.255.255.255' }, []],
  [{ target: '0.0.0.0', netmask: '0.0.0.0' }, []],
  [{ gateway: '192.168.1' }, ['ip']],
])('static route with %j: %j', (change, codes) => {
  const draft = { ...staticRoutes.blank, interface: 'lan', target: '198.51.100.0', ...change }
  expect(codesOf(staticRoutes, draft, { choices: { interface: ['lan', 'wan'] } })).toEqual(codes)
})

describe('QoS', () => {
  test.each([
    [0, ['range', 'range']],
    [1, []],
    [1_000_000, []],
    [1_000_001, ['range', 'range']],
  ])('a speed of %i: %j', (speed, codes) => {
    expect(codesOf(qosRules, { uploadKilobytesPerSecond: speed, downloadKilobytesPerSecond: speed })).toEqual(codes)
  })

  test.each([
    ['10.0.0.5', '10.0.0.5'],
    ['10.0.0.5 - 10.0.1.2', '10.0.0.5-10.0.1.2'],
    ['10.0.0.5-6', '10.0.0.5-10.0.0.6'],
    ['１０。０。０。５～９', '10.0.0.5-10.0.0.9'],
  ])('target %j is %j', (typed, clean) => expect(parseIpOrRange(typed)).toBe(clean))

  test.each([
    ['', 'required'],
    ['10.0.0.5-5', 'rangeOrder'],
    ['10.0.0.5-256', 'ip'],
    ['10.0.0.5-', 'ip'],
    ['-10.0.0.5', 'ip'],
    ['10.0.0.5-6-7', 'ip'],
    ['10.0.0.6-10.0.0.9 ', 'duplicate'],
  ])('target %j is refused: %s', (target, code) => {
    expect(codesOf(qosRules, { target }, { others: [{ id: 'a', target: '10.0.0.6-10.0.0.9' }] })).toEqual([code])
  })
})

test.each([parseIpOrRange, parseLeaseTime, parseTerminalName])('parser %# throws only InputError', (parser) => {
  const input = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d.hm~ -]{0,32}$/), fc.jsonValue())
  const property = fc.property(input, (value) => {
    try {
      expect(parser(parser(value))).toBe(parser(value))
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  })
  fc.assert(property, { seed: 3, numRuns: 500 })
})

test('joins terminals by MAC, looking at each entry once', () => {
  let looks = 0
  const listOf = (fields: object) =>
    Array.from({ length: 5000 }, (_, index) => ({
      ...fields,
      get mac() {
        looks++
        return `mac-${index}`
      },
    }))
  const joined = joinTerminals(listOf({ name: 'tv', network: 'LAN' }), undefined, listOf({ network: '5G' }), [
    { address: '192.0.2.1' },
    { mac: '00:00:00:00:00:00' },
  ])
  expect(joined).toHaveLength(5000)
  expect(joined[7]).toEqual({ mac: 'mac-7', name: 'tv', network: '5G' })
  expect(looks).toBeLessThanOrEqual(20_000)
})
