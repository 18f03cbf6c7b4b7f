import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectUntidy, testSaves, testUntidyReading } from '../../../test/openwrt-cases'
import { pppoeStatus, wanConnection } from './model'

testUntidyReading(pppoeStatus, { connected: true })

testSaves(wanConnection, {
  default: [
    [
      { protocol: 'static', address: '203.0.113.9', netmask: '255.255.255.0', gateway: '203.0.113.1' },
      [
        'network.wan.proto=static',
        'network.wan.ipaddr=203.0.113.9',
        'network.wan.netmask=255.255.255.0',
        'network.wan.gateway=203.0.113.1',
      ],
    ],
    [
      { protocol: 'pppoe', username: `m'a" e`, password: 'broadband' },
      ['network.wan.proto=pppoe', `network.wan.username=m'a" e`, 'network.wan.password=broadband'],
    ],
    [{ primaryDns: '192.0.2.53' }, ['network.wan.dns=[192.0.2.53]', 'network.wan.peerdns=0', 'network.wan6.peerdns=0']],
  ],
  untidy: [
    [{ secondaryDns: '192.0.2.99' }, ['network.wan.dns=192.0.2.53 192.0.2.99 192.0.2.55', 'network.wan6.peerdns=0']],
    [{ protocol: 'dhcp' }, ['network.wan.proto=dhcp']],
    [{ secondaryDns: '' }, ['network.wan.dns=192.0.2.53', 'network.wan6.peerdns=0']],
    [{ primaryDns: '', secondaryDns: '' }, ['-network.wan.peerdns', '-network.wan.dns']],
  ],
})

test('a first server cannot be cleared while there is a second, which would take its place', async () => {
  const { device, changes } = await connectUntidy()
  await expect(settle(device.update(wanConnection, { primaryDns: '' }))).rejects.toMatchObject({
    problems: { primaryDns: { code: 'required' } },
  })
  expect(changes()).toEqual([])
})
