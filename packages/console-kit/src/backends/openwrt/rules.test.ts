import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { connectUntidy, short } from '../../../test/openwrt-cases'
import { aclRules, macBlacklist, parentalRules, portForwards, staticLeases, staticRoutes } from '../../device'

test('rules that say more than the model are read-only, and show all that they say', async () => {
  const { device, changes } = await connectUntidy()
  const locked = async (list) => (await settle(device.read(list))).map((row) => row.details ?? 'editable')
  expect(await locked(staticRoutes)).toEqual(['editable', 'interface=vpn, target=0.0.0.0/0, table=100', 'editable'])
  expect(await locked(staticLeases)).toEqual([
    'editable',
    'name=laptop, mac=02:00:00:00:0b:01 02:00:00:00:0b:02, ip=192.168.1.11',
    'editable',
  ])
  expect(await locked(portForwards)).toEqual(['editable', expect.stringContaining('src_ip=198.51.100.0/24')])
  expect(await locked(parentalRules)).toEqual(['editable', expect.stringContaining('utc_time=1')])
  expect(await locked(aclRules)).toEqual([
    'name=Allow-DHCP-Renew, src=wan, proto=udp, dest_port=68, family=ipv4, target=ACCEPT',
    ...Array(8).fill(expect.stringContaining('name=Allow-')),
    'editable',
    expect.stringContaining('dest_port=25 465'),
  ])

  const [stock] = await settle(device.read(aclRules))
  await expect(settle(device.remove(aclRules, stock))).rejects.toMatchObject({ kind: 'unsupported' })
  expect(changes()).toEqual([])
})

test('blocks go before a rule that would accept the terminal', async () => {
  const { device, order } = await connectOpenwrt()
  await settle(device.add(aclRules, { action: 'accept', sourceAddress: '192.168.1.0/24' }))
  await settle(device.add(parentalRules, { mac: '02:00:00:00:01:04' }))
  await settle(device.update(macBlacklist, { macs: ['02:00:00:00:01:03'] }))
  expect(short(order().filter((label) => label.includes('console_')))).toEqual([
    'blacklist',
    'parental',
    'parental_morning',
    'rule',
  ])
})

test('a row is not mistaken for the one that has taken over its anonymous id', async () => {
  const { device, editFile, changes } = await connectUntidy()
  const [nas] = await settle(device.read(staticLeases))
  editFile('dhcp', '\nconfig host\n', "\nconfig host\n\toption name 'new'\n\nconfig host\n")
  await expect(settle(device.remove(staticLeases, nas))).rejects.toMatchObject({ kind: 'conflict' })
  expect(changes()).toEqual([])
})
