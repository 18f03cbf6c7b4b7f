import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { connectUntidy, testSaves } from '../../../test/openwrt-cases'
import { domainFilter } from './model'

testSaves(domainFilter, {
  default: [[{ domains: ['example.com'] }, ['dhcp.@dnsmasq().address=[/example.com/]']]],
  untidy: [
    [
      { domains: ['ads.example.com', 'example.org'] },
      ['dhcp.@dnsmasq().address=[/printer.home/192.168.1.9|/Ads.Example.com/|/a.example/b.example/|/example.org/]'],
    ],
  ],
})

test('a domain filter that is off keeps its list, and entries of other kinds stay in force', async () => {
  const { device, changes } = await connectUntidy()
  expect(await settle(device.update(domainFilter, { enabled: false }))).toEqual({
    enabled: false,
    domains: ['ads.example.com'],
    byDns: true,
  })
  expect(changes()).toEqual([
    'dhcp.@dnsmasq().address=[/printer.home/192.168.1.9|/a.example/b.example/]',
    'dhcp.console_filter_off=console_filter_off',
    'dhcp.console_filter_off.domain=[ads.example.com]',
  ])
  await settle(device.update(domainFilter, { enabled: true }))
  expect(changes()).toEqual([
    '-dhcp.console_filter_off',
    'dhcp.@dnsmasq().address=[/printer.home/192.168.1.9|/a.example/b.example/|/ads.example.com/]',
  ])
})

describe('a domain filter too long for one request', () => {
  const sites = (length: number, padding = '') =>
    Array.from({ length }, (_, index) => `site-${index}${padding}.example.com`)
  const listed = (option: string, items: string[]) => items.map((item) => `\tlist ${option} '${item}'\n`).join('')

  test('is shortened, switched off and switched on with nothing lost', async () => {
    const { device, simulator, editFile } = await connectOpenwrt()
    const all = sites(5000)
    const entries = ['/printer.home/192.168.1.9', ...all.map((domain) => `/${domain}/`)]
    editFile('dhcp', 'config dnsmasq\n', `config dnsmasq\n${listed('address', entries)}`)
    const domains = all.slice(1)
    for (const change of [{ domains }, { enabled: false }, { enabled: true }]) {
      const saved = await settle(device.update(domainFilter, change))
      expect(saved).toEqual({ enabled: true, domains, byDns: true, ...change })
    }
    const file = simulator.files['/etc/config/dhcp']
    expect(file).toContain('config dnsmasq\n')
    expect(file?.match(/(?<=list address ').*(?=')/g)).toEqual(entries.filter((entry) => entry !== `/${all[0]}/`))
  })

  test('takes names of the greatest length', async () => {
    const { device } = await connectOpenwrt()
    const domains = sites(600, `.${'a'.repeat(57)}`.repeat(4))
    expect(await settle(device.update(domainFilter, { domains }))).toMatchObject({ domains })
  })

  test('shows a name once if its piece arrived twice', async () => {
    const { device, editFile } = await connectOpenwrt()
    editFile('dhcp', 'config dnsmasq\n', `config dnsmasq\n${listed('address', ['/a.example/', '/a.example/'])}`)
    expect((await settle(device.read(domainFilter))).domains).toEqual(['a.example'])
  })

  test('is refused before anything is staged if the router could not send it back', async () => {
    const { device, operations } = await connectOpenwrt()
    const domains = sites(4000, `.${'a'.repeat(57)}`.repeat(2))
    await expect(settle(device.update(domainFilter, { domains }))).rejects.toMatchObject({
      kind: 'invalid',
      problems: { domains: { code: 'tooManyBytes', max: 500_000 } },
    })
    expect(operations()).not.toContain('uci.set')
  })
})
