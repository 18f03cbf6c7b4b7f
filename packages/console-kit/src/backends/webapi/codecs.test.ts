import { expect, test } from 'vitest'
import { intercepted, rewriting } from '../../../test/intercept'
import {
  cloudLogin,
  ddnsStatus,
  disks,
  modemSignals,
  neighbours,
  type Source,
  systemInfo,
  systemStatus,
  terminals,
  wanAddressing,
  wanStatus,
} from '../../device'
import { choice, flag, list, numeric } from './codecs'

test.each([
  ['1', true, '0'],
  [0, false, '1'],
  ['', false, '1'],
  ['deaf', true, 'undeaf'],
  ['REJECT', false, 'ACCEPT'],
  ['enable', true, 'disable'],
  ['ON', true, 'OFF'],
  ['True', true, 'False'],
  ['Enabled', true, 'Disabled'],
  ['NO', false, 'YES'],
  ['auto', null, '1'],
  [2, null, '1'],
])('a switch read as %j toggles in the same words', (raw, on, toggled) => {
  expect(flag('x').decode(raw, {})).toBe(on)
  expect(flag('x').encode?.(!on, raw)).toBe(toggled)
})

test.each<[Source, object, unknown]>([
  [cloudLogin, { status: 'True' }, { loggedIn: true }],
  [cloudLogin, { status: 'pending' }, { loggedIn: null }],
  [ddnsStatus, { ddns_stat: 'Yes' }, { updated: true }],
  [ddnsStatus, { ddns_stat: 'updating' }, {}],
  [
    disks,
    { data: ['Yes', '', 'busy'].map((disk_mounted) => ({ disk_mounted })) },
    [{ mounted: true }, { mounted: false }, {}],
  ],
])('a state is read like a switch: %#', async (resource, reply, value) => {
  const { device, line } = await intercepted()
  line.intercept = () => Response.json(reply)
  expect(await device.read(resource)).toEqual(value)
})

test.each([
  ['reject', true],
  ['Accept', false],
  ['', false],
  ['DROP', undefined],
])('a terminal whose access is %j is blocked: %s', async (operation, blocked) => {
  const { device, line } = await intercepted()
  const macaddr = '02:AB:00:00:00:02'
  line.intercept = rewriting('get_wifi_client', () => ({ list: [{ macaddr, operation }] }))
  expect((await device.read(terminals)).filter(({ mac }) => mac === macaddr).map((found) => found.blocked)).toEqual([
    blocked,
  ])
})

test('a choice reads any spelling, writes the first, and passes an unknown word through', () => {
  const codec = choice('x', { wpa2: 'psk2+ccmp|psk2', 20: 'ht20' })
  expect(['PSK2', 'ht20', 'owe'].map((word) => codec.decode(word, {}))).toEqual(['wpa2', 20, 'owe'])
  expect(['wpa2', 20, 'owe'].map((value) => codec.encode?.(value, ''))).toEqual(['psk2+ccmp', 'ht20', 'owe'])
})

test.each([
  [
    ['0', 3],
    [0, 3],
  ],
  ['0, 3', [0, 3]],
  [3, [3]],
  [{}, []],
  ['', []],
  [null, []],
])('a list read as %j', (raw, values) => expect(list(numeric('x')).decode(raw, {})).toEqual(values))

test.each<[string, Source, object, unknown]>([
  [
    'fields beside the code and under data',
    systemInfo,
    { uptime: 5, data: { board: 'VR', macaddr: '02-ab-00-00-00-01', mode: 'route', ipaddr: '0.0.0.0', authcode: '' } },
    { uptimeSeconds: 5, model: 'VR', mac: '02:AB:00:00:00:01', workMode: 'router', authorized: false },
  ],
  [
    'an empty number as unknown, not as 0',
    systemStatus,
    { cpu_usage: '', memory_usage: '41%', load_avg: '0.10 0.20 0.30', online_user_num: '0' },
    { memoryPercent: 41, loadAverage: [0.1, 0.2, 0.3], terminalCount: 0 },
  ],
  ['counters past 32 bits', wanStatus, { data: { rxall: '8589934593' } }, { receivedBytes: 8_589_934_593 }],
  [
    'the configured DNS servers when none is in use',
    wanAddressing,
    { data: { nameserver: {}, dns_primary: '192.0.2.53', dns_secondary: '0.0.0.0' } },
    { dnsServers: ['192.0.2.53'] },
  ],
  ['a lone modem with an unread IMEI', modemSignals, { data: { imei: 'NOT GET', signal: '-71' } }, [{ signal: -71 }]],
  [
    'each terminal once, without unanswered ARP entries',
    neighbours,
    {
      list: [
        { ipaddr: '192.0.2.2', macaddr: '02:ab:00:00:00:02' },
        { ipaddr: '192.0.2.3', macaddr: '00:00:00:00:00:00' },
      ],
      data: [{ dhcp_host: 'nas', dhcp_ip: '192.0.2.2', dhcp_mac: '02:AB:00:00:00:02' }],
    },
    [{ name: 'nas', address: '192.0.2.2', mac: '02:AB:00:00:00:02' }],
  ],
])('reads %s', async (_, resource, reply, value) => {
  const { device, line } = await intercepted()
  line.intercept = () => Response.json(reply)
  expect(await device.read(resource)).toEqual(value)
})
