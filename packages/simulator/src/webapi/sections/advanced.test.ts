import { expect, test } from 'vitest'
import { Router } from '../../router'
import type { Fields } from '../operation'
import { operations } from '../operations'

function start() {
  const time = { now: Date.UTC(2026, 2, 1, 12) }
  const router = new Router('full', { now: () => time.now, sleep: async () => {} })
  const call = async (name: string, fields: Fields = {}) =>
    structuredClone(await operations[name]?.handle(router, fields)) as Fields
  return { time, call }
}

const row = { name: 'one', enabled: '1' }
const GOOD: Record<string, Fields> = {
  fw_setting: { syn_flood: '0' },
  dmz: { enabled: '1', ipaddr: '192.168.1.102', sport: '22,80:90' },
  ddns: { enabled: '1', services: 'dns.example', domain: 'a.example', username: 'a', password: 'b', log_lines: '100' },
  redirect_dnat: {
    ...row,
    proto: 'tcp',
    src: 'wan',
    src_dport: '80',
    dest: 'lan',
    dest_ip: '192.168.1.2',
    dest_port: '',
  },
  mac_blacklist: { mac_blacklist: ['02:00:00:00:00:AA'] },
  netwatchdog: { detect_itv: '30', action: 'sysrestart' },
  parents_ctrl_rule: {
    ...row,
    src_mac: '02:00:00:00:00:AA',
    start_time: '23:59',
    stop_time: '00:00',
    weekdays: '0,6',
    description: '',
  },
  url_filter: { enabled: '1', urls: ['a.example'] },
}

test.each<[string, Fields]>([
  ['fw_setting', { disable_ipv6: 'yes' }],
  ['dmz', { ipaddr: '' }],
  ['dmz', { sport: '22,90:80' }],
  ['ddns', { password: '' }],
  ['ddns', { poll_time: '599' }],
  ['ddns', { log_lines: '99' }],
  ['ddns', { timeout: '4' }],
  ['redirect_dnat', { src_dport: '80-90' }],
  ['mac_blacklist', { mac_blacklist: ['02:00:00:00:00:AA', 'tablet'] }],
  ['netwatchdog', { detect_itv: '29' }],
  ['netwatchdog', { action: 'reboot' }],
  ['parents_ctrl_rule', { stop_time: '24:00' }],
  ['parents_ctrl_rule', { weekdays: '' }],
  ['url_filter', { urls: ['http://a.example'] }],
])('set_%s refuses %j and changes nothing', async (subject, bad) => {
  const { call } = start()
  const before = await call(`get_${subject}`)
  await expect(call(`set_${subject}`, { ...GOOD[subject], ...bad })).rejects.toMatchObject({ code: '-4' })
  expect(await call(`get_${subject}`)).toEqual(before)
  await call(`set_${subject}`, GOOD[subject])
  expect(await call(`get_${subject}`)).not.toEqual(before)
})

test("the watchdog's priority switch is the cellular form's, and moves the uplink", async () => {
  const { call } = start()
  await call('set_netwatchdog', { mobile_priority: '0' })
  expect(await call('get_4g')).toMatchObject({ data: { mobile_priority: '0' } })
  expect(await call('get_network_topology')).toMatchObject({ internet: 'ether' })
})

test('the DDNS client is idle while off, and keeps its log to the set length', async () => {
  const { time, call } = start()
  expect(await call('get_ddns_stat')).toEqual({ ddns_stat: '' })
  await call('set_ddns', GOOD.ddns)
  time.now += 365 * 86_400_000
  const lines = `${(await call('get_ddns_log')).ddns_log}`.split('\n')
  expect([lines.length, lines.at(-1)]).toEqual([100, '2027-03-01 12:00:00 a.example updated'])
})
