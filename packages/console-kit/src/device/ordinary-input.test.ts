import { describe, expect, test } from 'vitest'
import { connect, settle } from '../../test/connect'
import { connectOpenwrt } from '../../test/openwrt'
import { dhcpServer } from '../features/dhcp/model'
import { domainFilter } from '../features/domain-filter/model'
import { macBlacklist } from '../features/mac-blacklist/model'
import { staticRoutes } from '../features/static-routes/model'

describe.each([
  ['webapi', connect],
  ['OpenWrt', connectOpenwrt],
])('a script on %s', (_, connectRouter) => {
  test('saves a published block list', async () => {
    const { device } = await connectRouter()
    const domains = '# Ads\n0.0.0.0 a_1.example\n||b.example^\n*.c.example\nd.example##.banner'
    const saved = await settle(device.update(domainFilter, { enabled: true, domains }))
    expect(saved.domains).toEqual(['a_1.example', 'b.example', 'c.example'])
  })

  test('saves MAC addresses with names', async () => {
    const { device } = await connectRouter()
    const saved = await settle(device.update(macBlacklist, { macs: 'TV 02-00-00-00-00-0a # attic' }))
    expect(saved.macs).toEqual(['02:00:00:00:00:0A'])
  })

  test('saves a lease time in days', async () => {
    const { device } = await connectRouter()
    expect((await settle(device.update(dhcpServer, { leaseTime: '7d' }))).leaseTime).toBe('7d')
  })

  test.each([{ target: '10.8.0.0/16' }, { target: '10.8.0.0', netmask: '16' }])('adds the route %j', async (route) => {
    const { device } = await connectRouter()
    await settle(device.add(staticRoutes, { interface: 'lan', ...route }))
    expect((await settle(device.read(staticRoutes))).at(-1)).toMatchObject({
      target: '10.8.0.0',
      netmask: '255.255.0.0',
    })
  })

  test('cannot give a route two different masks', async () => {
    const { device } = await connectRouter()
    const added = device.add(staticRoutes, { interface: 'lan', target: '10.8.0.0/16', netmask: '255.255.128.0' })
    await expect(settle(added)).rejects.toMatchObject({ problems: { target: { code: 'otherMask' } } })
  })
})
