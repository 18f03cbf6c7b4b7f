import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectUntidy, testNewRow } from '../../../test/openwrt-cases'
import { staticRoutes } from './model'

testNewRow(staticRoutes, { interface: 'lan', target: '10.1.0.0', netmask: '255.255.0.0', gateway: '192.168.1.2' }, [
  'route=route',
  'route.interface=lan',
  'route.target=10.1.0.0',
  'route.netmask=255.255.0.0',
  'route.gateway=192.168.1.2',
  'route.metric=1',
])

test('a route in CIDR form stays in it', async () => {
  const { device, simulator } = await connectUntidy()
  const before = simulator.files['/etc/config/network']
  const [route] = await settle(device.read(staticRoutes))
  await settle(device.edit(staticRoutes, route, { netmask: '255.255.255.0' }))
  expect(simulator.files['/etc/config/network']).toBe(before?.replace('10.20.0.0/16', '10.20.0.0/24'))
})
