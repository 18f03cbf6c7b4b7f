import { describe, expect, test } from 'vitest'
import { connect, settle } from '../../test/connect'
import { failure } from '../../test/intercept'
import { connectOpenwrt } from '../../test/openwrt'
import { type Device, domainFilter, macBlacklist, wifi2 } from '../device'

const macs = (digits: string) => [...digits].map((digit) => `02:AA:00:00:00:0${digit}`)

describe.each<[string, () => Promise<{ device: Device }>]>([
  ['webapi', connect],
  ['openwrt', connectOpenwrt],
])('%s', (_, connectTo) => {
  test.each([
    ['1', '12', '13', '123'],
    ['12', '2', '123', '23'],
    ['12', '123', '2', '23'],
    ['1', '12', '', '2'],
    ['1', '12', '123', '123'],
    ['12', '21', '1', '1'],
  ])('a list "%s", made "%s" elsewhere and "%s" here, ends as "%s"', async (first, elsewhere, here, merged) => {
    const { device } = await connectTo()
    await settle(device.update(macBlacklist, { macs: macs(first) }))
    const seen = { value: {}, ...device.state(macBlacklist) }
    await settle(device.update(macBlacklist, { macs: macs(elsewhere) }))
    expect(await settle(device.update(macBlacklist, { macs: macs(here) }, { seen }))).toEqual({ macs: macs(merged) })
  })

  test('two additions to the domain filter both stay', async () => {
    const { device } = await connectTo()
    await settle(device.update(domainFilter, { enabled: true, domains: ['a.example'] }))
    const seen = { value: {}, ...device.state(domainFilter) }
    await settle(device.update(domainFilter, { domains: ['a.example', 'b.example'] }))
    const { domains } = await settle(device.update(domainFilter, { domains: ['a.example', 'c.example'] }, { seen }))
    expect(domains).toEqual(['a.example', 'b.example', 'c.example'])
  })

  test('two removals cannot empty an allow-list', async () => {
    const { device } = await connectTo()
    await settle(device.update(wifi2, { macFilter: 'allow', macList: macs('12') }))
    const seen = { value: {}, ...device.state(wifi2) }
    await settle(device.update(wifi2, { macList: macs('1') }))
    const { problems } = await failure(device.update(wifi2, { macList: macs('2') }, { seen }))
    expect(problems).toEqual({ macList: { code: 'emptyAllowList' } })
  })
})
