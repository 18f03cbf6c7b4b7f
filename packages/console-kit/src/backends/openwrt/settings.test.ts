import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import * as kit from '../../device'

const FORMS = [
  kit.wanConnection,
  kit.lanNetwork,
  kit.ipv6Network,
  kit.dhcpServer,
  kit.natAcceleration,
  kit.cellularConnection,
  kit.wifi2,
  kit.wifi5,
  kit.wifiPower,
  kit.firewall,
  kit.domainFilter,
  kit.ntpConfig,
  kit.guestWifi,
  kit.dmz,
]

test.each(['default', 'untidy'] as const)(
  'saving every form of the %s router as it is sends no edit',
  async (configuration) => {
    const { device, operations } = await connectOpenwrt({ configuration })
    for (const resource of FORMS) await settle(device.update(resource, await settle(device.read(resource))))
    expect(operations().filter((name) => /uci\.(set|add|delete|order|apply)/.test(name))).toEqual([])
  },
)

test('lists that were switched off or on elsewhere are not lost', async () => {
  const { device, editFile, simulator } = await connectOpenwrt()
  await settle(device.update(kit.macBlacklist, { macs: ['02:00:00:00:01:03'] }))
  editFile('firewall', "'Blacklist'", "'Blacklist'\n\toption enabled '0'")
  await settle(device.update(kit.macBlacklist, { macs: ['02:00:00:00:01:04'] }))
  expect(simulator.files['/etc/config/firewall']).toContain('02:00:00:00:01:03')

  await settle(device.update(kit.domainFilter, { enabled: false, domains: ['a.example'] }))
  editFile('dhcp', 'config dnsmasq', "config dnsmasq\n\tlist address '/b.example/'")
  await settle(device.update(kit.domainFilter, { domains: ['c.example'] }))
  expect((await settle(device.update(kit.domainFilter, { enabled: false }))).domains).toEqual([
    'a.example',
    'c.example',
  ])
})

test.each<[kit.Source, string, string, string, object]>([
  // netifd knows only 0, 1, false and true.
  [kit.ipv6Network, 'network', "interface 'wan6'", "auto 'no'", { enabled: true }],
  [kit.wifi2, 'wireless', "wifi-iface 'default_radio0'", "hidden 'yes'", { hidden: false }],
  [kit.wifi2, 'wireless', "wifi-iface 'default_radio0'", "wmm 'ON'", { wmm: true }],
  [kit.natAcceleration, 'firewall', 'defaults', "flow_offloading 'on'", { enabled: true }],
  [kit.natAcceleration, 'firewall', 'defaults', "flow_offloading 'enabled'", { enabled: false }],
  [kit.dhcpServer, 'dhcp', "dhcp 'lan'", "ignore 'enabled'", { enabled: false }],
  [kit.dhcpServer, 'dhcp', "dhcp 'lan'", "ignore 'True'", { enabled: true }],
])('a flag means what its program makes of it: %#', async (resource, config, section, option, value) => {
  const { device, editFile } = await connectOpenwrt()
  editFile(config, `config ${section}\n`, `config ${section}\n\toption ${option}\n`)
  expect(await settle(device.read(resource))).toMatchObject(value)
})
