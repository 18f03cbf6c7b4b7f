import { describe, expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import * as kit from '../../device'

const MAIN_2 = 'wireless.@wifi-iface(ap radio1 lan)'
const MAIN_5 = 'wireless.@wifi-iface(ap radio0 lan)'
const GUESTS = 'wireless.@wifi-iface(ap radio1 guest)'
const POOL = 'dhcp.@dhcp()'

const SAVES = {
  default: [
    [
      kit.wanConnection,
      { protocol: 'static', address: '203.0.113.9', netmask: '255.255.255.0', gateway: '203.0.113.1' },
      [
        'network.wan.proto=static',
        'network.wan.ipaddr=203.0.113.9',
        'network.wan.netmask=255.255.255.0',
        'network.wan.gateway=203.0.113.1',
      ],
    ],
    [
      kit.wanConnection,
      { protocol: 'pppoe', username: 'me', password: ` 'a" b ` },
      ['network.wan.proto=pppoe', 'network.wan.username=me', `network.wan.password= 'a" b `],
    ],
    [kit.wanConnection, { primaryDns: '192.0.2.53' }, ['network.wan.dns=[192.0.2.53]', 'network.wan.peerdns=0']],
    [
      kit.lanNetwork,
      { address: '192.168.8.1', netmask: '255.255.0.0' },
      ['network.lan.ipaddr=192.168.8.1', 'network.lan.netmask=255.255.0.0'],
    ],
    [kit.ipv6Network, { enabled: false }, ['network.wan6.disabled=1']],
    [
      kit.ipv6Network,
      { wanMode: 'static', address: '2001:db8::2/64', gateway: '2001:db8::1', lanMode: 'slaac' },
      [
        'network.wan6.proto=static',
        'network.wan6.ip6addr=[2001:db8::2/64]',
        'network.wan6.ip6gw=2001:db8::1',
        'dhcp.lan.dhcpv6=disabled',
        'dhcp.lan.ra_flags=[none]',
        'dhcp.lan.ra_slaac=1',
      ],
    ],
    [
      kit.ipv6Network,
      { wanMode: 'relay', lanMode: 'relay' },
      [
        'dhcp.lan.dhcpv6=relay',
        'dhcp.lan.ra=relay',
        'dhcp.lan.ndp=relay',
        'dhcp.wan6=dhcp',
        'dhcp.wan6.interface=wan6',
        'dhcp.wan6.ignore=1',
        'dhcp.wan6.master=1',
        'dhcp.wan6.ra=relay',
        'dhcp.wan6.dhcpv6=relay',
        'dhcp.wan6.ndp=relay',
      ],
    ],
    [kit.dhcpServer, { poolEnd: 250, leaseTime: '90m' }, ['dhcp.lan.limit=151', 'dhcp.lan.leasetime=90m']],
    [kit.dhcpServer, { poolStart: 10 }, ['dhcp.lan.start=10', 'dhcp.lan.limit=240']],
    [kit.dhcpServer, { enabled: false }, ['dhcp.lan.ignore=1']],
    [kit.natAcceleration, { enabled: true }, ['firewall.@defaults().flow_offloading=1']],
    [
      kit.cellularConnection,
      { username: 'web', password: 'web', cellularFirst: true },
      ['network.wan.metric=20', 'network.wwan.username=web', 'network.wwan.password=web', 'network.wwan.auth=both'],
    ],
    [
      kit.wifi2,
      { enabled: true, ssid: 'Home', encryption: 'wpa2-wpa3', password: 'correct horse' },
      [
        'wireless.radio0.disabled=0',
        'wireless.default_radio0.ssid=Home',
        'wireless.default_radio0.encryption=sae-mixed',
        'wireless.default_radio0.key=correct horse',
      ],
    ],
    [
      kit.wifi5,
      { bandwidthMhz: 40, channel: 0, country: 'FR', wmm: false },
      [
        'wireless.radio1.channel=auto',
        'wireless.radio1.htmode=HE40',
        'wireless.radio1.country=FR',
        'wireless.default_radio1.wmm=0',
      ],
    ],
    [kit.wifi2, { workMode: 'legacy', rtsBytes: 500 }, ['wireless.radio0.htmode=NOHT', 'wireless.radio0.rts=500']],
    [kit.wifiPower, { level: 'low' }, ['wireless.radio0.txpower=10', 'wireless.radio1.txpower=13']],
    [
      kit.firewall,
      { synFloodProtection: false, wanPingBlocked: true },
      ['firewall.@defaults().syn_flood=0', 'firewall.@rule(Allow-Ping).enabled=0'],
    ],
    [kit.domainFilter, { domains: ['example.com'] }, ['dhcp.@dnsmasq().address=[/example.com/]']],
    [kit.ntpConfig, { secondaryServer: '' }, ['system.ntp.server=[0.openwrt.pool.ntp.org]']],
    [
      kit.ntpConfig,
      { serverEnabled: true, timeZone: 'JST-9' },
      ['system.@system().timezone=JST-9', 'system.@system().zonename=Asia/Tokyo', 'system.ntp.enable_server=1'],
    ],
  ],
  untidy: [
    [kit.wanConnection, { secondaryDns: '192.0.2.99' }, ['network.wan.dns=192.0.2.53 192.0.2.99 192.0.2.55']],
    [kit.wanConnection, { protocol: 'dhcp' }, ['network.wan.proto=dhcp']],
    [
      kit.lanNetwork,
      { address: '192.168.8.1', netmask: '255.255.254.0' },
      ['network.lan.ipaddr=[192.168.8.1/23|192.168.93.1/24]'],
    ],
    [kit.ipv6Network, { enabled: true }, ['network.wan6.auto=1']],
    [kit.wanConnection, { secondaryDns: '' }, ['network.wan.dns=192.0.2.53']],
    [kit.wanConnection, { primaryDns: '', secondaryDns: '' }, ['-network.wan.peerdns', '-network.wan.dns']],
    [
      kit.dhcpServer,
      { extraOption: '6,192.168.1.3; 42,192.168.1.1' },
      [`${POOL}.dhcp_option=[6,192.168.1.3|42,192.168.1.1]`],
    ],
    [kit.dhcpServer, { extraOption: '42,192.168.1.1' }, [`${POOL}.dhcp_option=[42,192.168.1.1]`]],
    [kit.dhcpServer, { extraOption: '', poolEnd: 99 }, [`-${POOL}.dhcp_option`, `${POOL}.limit=50`]],
    [kit.cellularConnection, { apn: 'other' }, ['network.wwan.apn=other']],
    [kit.wifi2, { ssid: '咖啡', hidden: true }, [`${MAIN_2}.ssid=咖啡`, `${MAIN_2}.hidden=1`]],
    [
      kit.wifi2,
      { macList: ['02:00:00:00:0A:0B', '02:00:00:00:0A:0C'] },
      [`${MAIN_2}.maclist=02:00:00:00:0a:0b 02:00:00:00:0A:0C`],
    ],
    [kit.wifi2, { enabled: false }, [`${MAIN_2}.disabled=1`]],
    [kit.wifi5, { password: 'another secret' }, [`${MAIN_5}.key=another secret`]],
    [
      kit.guestWifi,
      { enabled: true, encryption: 'wpa2', password: 'be our guest' },
      [`${GUESTS}.encryption=psk2`, `${GUESTS}.disabled=0`, `${GUESTS}.key=be our guest`],
    ],
    [kit.wifiPower, { level: 'high' }, ['-wireless.radio0.txpower']],
    [kit.firewall, { synFloodProtection: false }, ['firewall.@defaults().synflood_protect=0']],
    [
      kit.dmz,
      { enabled: true, address: '192.168.1.120' },
      ['firewall.@redirect(Everything else).dest_ip=192.168.1.120', 'firewall.@redirect(Everything else).enabled=1'],
    ],
    [
      kit.domainFilter,
      { domains: ['ads.example.com', 'example.org'] },
      ['dhcp.@dnsmasq().address=[/printer.home/192.168.1.9|/Ads.Example.com/|/a.example/b.example/|/example.org/]'],
    ],
    [
      kit.ntpConfig,
      { primaryServer: 'a.example.net', clientEnabled: false },
      ['system.ntp.server=[a.example.net|ntp.example.org|192.0.2.123]', 'system.ntp.enabled=0'],
    ],
  ],
} as const

const REFUSALS = [
  [kit.wifi5, { workMode: '11n' }, { bandwidthMhz: { code: 'choice' } }],
  [kit.guestWifi, { enabled: true }, { password: { code: 'shortWifiPassword' } }],
  [kit.dhcpServer, { extraOption: 'not an option' }, { extraOption: { code: 'invalid' } }],
  [kit.dmz, { excludedPorts: ['22'] }, { address: { code: 'required' } }],
  [kit.dmz, { address: '192.168.1.5', excludedPorts: ['1-65535'] }, { excludedPorts: { code: 'port' } }],
] as const

describe.each(['default', 'untidy'] as const)('on the %s configuration', (configuration) => {
  test.each(SAVES[configuration].map(([resource, ...rest]) => [resource.id, ...rest, resource]))(
    '%s %j changes these options and no others',
    async (_, change, expected, resource) => {
      const { device, changes } = await connectOpenwrt({ configuration })
      await settle(device.update(resource, change))
      expect(changes()).toEqual(expected)
    },
  )

  test('saving every form as it is sends no edit', async () => {
    const { device, operations } = await connectOpenwrt({ configuration })
    for (const resource of new Set([...SAVES.default, ...SAVES.untidy].map(([first]) => first)))
      await settle(device.update(resource, await settle(device.read(resource))))
    expect(operations().filter((name) => /uci\.(set|add|delete|order|apply)/.test(name))).toEqual([])
  })
})

test.each(REFUSALS.map(([resource, ...rest]) => [resource.id, ...rest, resource]))(
  '%s %j would break a service, and is refused',
  async (_, change, problems, resource) => {
    const { device, changes } = await connectOpenwrt()
    await expect(settle(device.update(resource, change))).rejects.toMatchObject({ kind: 'invalid', problems })
    expect(changes()).toEqual([])
  },
)

test('the first guest network brings its own subnet, pool and zone, and leaves the open stock network off', async () => {
  const { device, changes, editFile, operations } = await connectOpenwrt()
  editFile('network', '192.168.1.1', '192.168.93.7')
  await settle(device.update(kit.guestWifi, { enabled: true, password: 'be our guest' }))
  const lines = changes()
  expect(lines.filter((line) => !line.includes('.console_guest'))).toEqual([
    'wireless.radio0.disabled=0',
    'wireless.default_radio0.disabled=1',
  ])
  expect(lines.map((line) => line.replace('.console_guest', ''))).toEqual(
    expect.arrayContaining([
      'network.ipaddr=192.168.94.1',
      'wireless.network=console_guest',
      'wireless.encryption=psk2',
      'dhcp.interface=console_guest',
      'dhcp.dhcpv4=server',
      'firewall.network=[console_guest]',
      'firewall.input=REJECT',
      'firewall_out.dest=wan',
      'firewall_dns.dest_port=53',
      'firewall_dhcp.dest_port=67',
    ]),
  )
  expect(operations().filter((name) => name === 'uci.apply')).toHaveLength(1)

  await settle(device.update(kit.guestWifi, { enabled: false }))
  expect(changes()).toEqual(['wireless.console_guest.disabled=1'])
})

test('a DMZ forwards the ranges between its excluded ports, and goes without a trace', async () => {
  const { device, changes } = await connectOpenwrt()
  const dmz = { enabled: true, address: '192.168.1.5', excludedPorts: ['443', '22', '23', '445-65535'] }
  expect((await settle(device.update(kit.dmz, dmz))).excludedPorts).toEqual(['22-23', '443', '445-65535'])
  const lines = changes()
  expect(lines.filter((line) => line.includes('src_dport'))).toEqual([
    'firewall.console_dmz.src_dport=1-21',
    'firewall.console_dmz_2.src_dport=24-442',
    'firewall.console_dmz_3.src_dport=444',
  ])
  expect(lines.filter((line) => line.endsWith('.dest_ip=192.168.1.5'))).toHaveLength(3)

  await settle(device.update(kit.dmz, { excludedPorts: [] }))
  expect(changes()).toEqual([
    '-firewall.console_dmz.src_dport',
    '-firewall.console_dmz_2',
    '-firewall.console_dmz_3',
    'firewall.console_dmz.proto=[all]',
  ])
  await settle(device.update(kit.dmz, { enabled: false, address: '' }))
  expect(changes()).toEqual(['-firewall.console_dmz'])
})

test('a domain filter that is off keeps its list, and entries of other kinds stay in force', async () => {
  const { device, changes } = await connectOpenwrt({ configuration: 'untidy' })
  expect(await settle(device.update(kit.domainFilter, { enabled: false }))).toEqual({
    enabled: false,
    domains: ['ads.example.com'],
    byDns: true,
  })
  expect(changes()).toEqual([
    'dhcp.@dnsmasq().address=[/printer.home/192.168.1.9|/a.example/b.example/]',
    'dhcp.console_filter_off=console_filter_off',
    'dhcp.console_filter_off.domain=[ads.example.com]',
  ])
  await settle(device.update(kit.domainFilter, { enabled: true }))
  expect(changes()).toEqual([
    '-dhcp.console_filter_off',
    'dhcp.@dnsmasq().address=[/printer.home/192.168.1.9|/a.example/b.example/|/ads.example.com/]',
  ])
})

test('blocking a terminal puts it on the blacklist, whose rule goes with its last address', async () => {
  const { device, changes } = await connectOpenwrt({ configuration: 'untidy' })
  const mac = '02:00:00:00:01:03'
  await settle(device.run(kit.blockTerminal, { mac, blocked: true }))
  expect(changes().map((line) => line.replace('firewall.console_blacklist', ''))).toEqual([
    '=rule',
    '.name=Blacklist',
    '.src=*',
    '.dest=*',
    '.proto=all',
    '.target=REJECT',
    `.src_mac=[${mac}]`,
  ])
  expect(await settle(device.read(kit.macBlacklist))).toEqual({ macs: [mac] })
  await settle(device.update(kit.macBlacklist, { macs: [] }))
  expect(changes()).toEqual(['-firewall.console_blacklist'])
})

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
      const saved = await settle(device.update(kit.domainFilter, change))
      expect(saved).toEqual({ enabled: true, domains, byDns: true, ...change })
    }
    const file = simulator.files['/etc/config/dhcp']
    expect(file).toContain('config dnsmasq\n')
    expect(file?.match(/(?<=list address ').*(?=')/g)).toEqual(entries.filter((entry) => entry !== `/${all[0]}/`))
  })

  test('takes names of the greatest length', async () => {
    const { device } = await connectOpenwrt()
    const domains = sites(600, `.${'a'.repeat(57)}`.repeat(4))
    expect(await settle(device.update(kit.domainFilter, { domains }))).toMatchObject({ domains })
  })

  test('shows a name once if its piece arrived twice', async () => {
    const { device, editFile } = await connectOpenwrt()
    editFile('dhcp', 'config dnsmasq\n', `config dnsmasq\n${listed('address', ['/a.example/', '/a.example/'])}`)
    expect((await settle(device.read(kit.domainFilter))).domains).toEqual(['a.example'])
  })

  test('is refused before anything is staged if the router could not send it back', async () => {
    const { device, operations } = await connectOpenwrt()
    const domains = sites(4000, `.${'a'.repeat(57)}`.repeat(2))
    await expect(settle(device.update(kit.domainFilter, { domains }))).rejects.toMatchObject({
      kind: 'invalid',
      problems: { domains: { code: 'tooManyBytes', max: 500_000 } },
    })
    expect(operations()).not.toContain('uci.set')
  })
})

test('a first server cannot be cleared while there is a second, which would take its place', async () => {
  const { device, changes } = await connectOpenwrt({ configuration: 'untidy' })
  await expect(settle(device.update(kit.wanConnection, { primaryDns: '' }))).rejects.toMatchObject({
    problems: { primaryDns: { code: 'required' } },
  })
  expect(changes()).toEqual([])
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

describe('the timed restart', () => {
  const CRONTAB = '/etc/crontabs/root'

  test('adds one line, and comments it out to switch it off', async () => {
    const { device, simulator } = await connectOpenwrt()
    await settle(device.update(kit.timedRestart, { enabled: true, time: '03:05', weekdays: [0, 3] }))
    expect(simulator.files[CRONTAB]).toBe('5 3 * * 0,3 sleep 70 && touch /etc/banner && reboot\n')
    expect(await settle(device.update(kit.timedRestart, { enabled: false }))).toEqual({
      enabled: false,
      time: '03:05',
      weekdays: [0, 3],
    })
    expect(simulator.files[CRONTAB]).toBe('#5 3 * * 0,3 sleep 70 && touch /etc/banner && reboot\n')
  })

  test('takes over a line that it finds, with its command, and keeps the others', async () => {
    const { device, simulator } = await connectOpenwrt({ configuration: 'untidy' })
    expect(await settle(device.read(kit.timedRestart))).toEqual({
      enabled: true,
      time: '04:30',
      weekdays: [1, 2, 3, 6],
    })
    await settle(device.update(kit.timedRestart, { time: '05:00' }))
    expect(simulator.files[CRONTAB]).toBe(
      '# nightly\n0 2 * * * /root/backup.sh\n0 5 * * 1,2,3,6 /sbin/reboot\n*/5 * * * * /root/check.sh\n',
    )
  })

  test('keeps a redirection, and passes over @reboot', async () => {
    const { device, simulator } = await connectOpenwrt()
    simulator.files[CRONTAB] = '@reboot /root/start.sh\n0 3 * * * /sbin/reboot >/dev/null 2>&1\n'
    await settle(device.update(kit.timedRestart, { time: '05:00' }))
    expect(simulator.files[CRONTAB]).toBe('@reboot /root/start.sh\n0 5 * * * /sbin/reboot >/dev/null 2>&1\n')
  })

  test.each(['0 4 1 * * reboot\n', '0 3 * * * ssh ap2 reboot\n', '0 4 * * 1 reboot\n0 5 * * 2 reboot\n'])(
    'is not offered over %j',
    async (text) => {
      const { device, simulator } = await connectOpenwrt()
      simulator.files[CRONTAB] = text
      expect(await settle(device.lacks(['timedRestart']))).toEqual(['timedRestart'])
      await expect(settle(device.read(kit.timedRestart))).rejects.toMatchObject({ kind: 'unsupported' })
    },
  )
})
