import { expect, test } from 'vitest'
import { Router } from '../../router'
import type { Fields } from '../operation'
import { blacklist } from '../subjects/blacklist'
import { onlineTerminals } from '../subjects/terminals'
import { lan } from './lan'

const PHONE = '02:a4:00:00:00:13'

function setUp() {
  const router = new Router('full', { now: () => 0, sleep: async () => {} })
  const ask = async (name: string, fields: Fields = {}) => lan[name]?.handle(router, fields)
  const addresses = () => Object.fromEntries(onlineTerminals(router).map(({ name, address }) => [name, address]))
  const mentions = async (name: string, mac: string) =>
    JSON.stringify(await ask(name))
      .toLowerCase()
      .includes(mac)
  return { router, ask, addresses, mentions }
}

test('a static lease moves a terminal or adds one, and no address is given twice', async () => {
  const { ask, addresses } = setUp()
  await ask('set_static_dhcp', { name: 'mobile', mac: PHONE.toUpperCase(), ip: '192.168.1.9' })
  await ask('set_static_dhcp', { name: 'camera', mac: '02:aa:00:00:00:01', ip: '192.168.1.101' })
  expect(addresses()).toMatchObject({ mobile: '192.168.1.9', camera: '192.168.1.101', desktop: '192.168.1.102' })
  expect(new Set(Object.values(addresses())).size).toBe(8)
})

test('terminals follow the LAN and the pool, and have no lease without DHCP', async () => {
  const { ask, addresses } = setUp()
  await ask('set_lan_config', { ipaddr: '10.1.2.1' })
  await ask('set_dhcp_config', { dhcp_start: '20' })
  expect(addresses().desktop).toBe('10.1.2.21')
  await ask('set_dhcp_config', { dhcp_enabled: '0' })
  expect(await ask('get_dhcp_allocation')).toEqual({ data: [] })
})

test('a blocked terminal drops off, but stays among the WiFi clients', async () => {
  const { ask, mentions } = setUp()
  expect(await ask('set_wifi_client', { macaddr: PHONE, operation: 'REJECT' })).toEqual({ return_operation: 'REJECT' })
  expect([await mentions('get_arp', PHONE), await mentions('get_wifi_client', PHONE)]).toEqual([false, true])
  await ask('set_wifi_client', { macaddr: PHONE, operation: 'ACCEPT' })
  expect(await mentions('get_arp', PHONE)).toBe(true)
})

test.each([PHONE, '02:a4:00:00:00:10'])('blacklisted %s drops off every list', async (mac) => {
  const { router, mentions } = setUp()
  router.stored(blacklist).mac_blacklist.push(mac.toUpperCase())
  for (const name of ['get_arp', 'get_dhcp_allocation', 'get_wifi_client'])
    expect(await mentions(name, mac)).toBe(false)
})

test.each([
  ['set_lan_config', { ipaddr: '192.168.1.255' }, '-4'],
  ['set_lan_config', { netmask: '255.0.255.0' }, '-4'],
  ['set_dhcp_config', { dhcp_end: '255' }, '-4'],
  ['set_dhcp_config', { dhcp_end: '100' }, '-6'],
  ['set_dhcp_config', { dhcp_lease: '12h' }, '-4'],
  ['set_static_dhcp', { name: 'tv', mac: PHONE, ip: '192.0.2.9' }, '-4'],
  ['set_static_dhcp', { name: 'tv', mac: PHONE }, '-4'],
  ['delete_static_dhcp', {}, '-4'],
  ['set_static_route', { name: 'a', interface: 'vpn' }, '-4'],
  ['set_wifi_client', { macaddr: PHONE, operation: 'DROP' }, '-4'],
  ['set_qos', { name: 'a', target: '192.168.1.5-9', upload: '1', download: '1', comment: '' }, '-4'],
])('%s refuses %j with %s', async (name, fields, code) => {
  await expect(setUp().ask(name, fields)).rejects.toMatchObject({ code })
})

test('QoS and NAT acceleration exclude each other', async () => {
  const { ask } = setUp()
  await ask('set_qos_status', { qos_enabled: '1' })
  await expect(ask('set_nat_acceleration', { status: '1' })).rejects.toThrow('QoS is on')
  await ask('set_qos_status', { qos_enabled: '0' })
  await ask('set_nat_acceleration', { status: '1' })
  await expect(ask('set_qos_status', { qos_enabled: '1' })).rejects.toThrow('NAT acceleration is on')
})
