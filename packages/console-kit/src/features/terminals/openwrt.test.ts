import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectUntidy } from '../../../test/openwrt-cases'
import { macBlacklist } from '../../device'
import { blockTerminal, terminals } from './model'

test('blocking a terminal puts it on the blacklist, whose rule goes with its last address', async () => {
  const { device, changes } = await connectUntidy()
  const mac = '02:00:00:00:01:03'
  await settle(device.run(blockTerminal, { mac, blocked: true }))
  expect(changes().map((line) => line.replace('firewall.console_blacklist', ''))).toEqual([
    '=rule',
    '.name=Blacklist',
    '.src=*',
    '.dest=*',
    '.proto=all',
    '.target=REJECT',
    `.src_mac=[${mac}]`,
  ])
  expect(await settle(device.read(macBlacklist))).toEqual({ macs: [mac] })
  await settle(device.update(macBlacklist, { macs: [] }))
  expect(changes()).toEqual(['-firewall.console_blacklist'])
})

test('terminals join leases, neighbours and stations, and leave the upstream router out', async () => {
  const { device } = await connectUntidy()
  const found = await settle(device.read(terminals))
  expect(found).toHaveLength(5)
  expect(found.slice(1, 3)).toEqual([
    { name: 'nas', mac: '02:00:00:00:01:02', address: '192.168.1.10', network: 'lan' },
    {
      name: 'phone',
      mac: '02:00:00:00:01:03',
      address: '192.168.1.134',
      network: 'Café 5',
      signal: -52,
      megabitsPerSecond: 867,
      bandwidthMegahertz: 80,
      blocked: false,
    },
  ])
})
