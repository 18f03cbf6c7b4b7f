import { expect, test } from 'vitest'
import { settle } from '../../../test/connect'
import { connectOpenwrt } from '../../../test/openwrt'
import { aclRules, macBlacklist, parentalRules, portForwards, staticLeases, staticRoutes } from '../../device'

const untidy = () => connectOpenwrt({ configuration: 'untidy' })
const short = (lines: string[]) => lines.map((line) => line.replace(/^(-?)\w+\.console_/, '$1'))

test.each([
  [
    staticRoutes,
    { interface: 'lan', target: '10.1.0.0', netmask: '255.255.0.0', gateway: '192.168.1.2' },
    [
      'route=route',
      'route.interface=lan',
      'route.target=10.1.0.0',
      'route.netmask=255.255.0.0',
      'route.gateway=192.168.1.2',
      'route.metric=1',
    ],
  ],
  [
    staticLeases,
    { name: 'tv', mac: '02-00-00-00-0c-01', address: '192.168.1.20' },
    ['host_2=host', 'host_2.name=tv', 'host_2.mac=02:00:00:00:0C:01', 'host_2.ip=192.168.1.20'],
  ],
  [
    aclRules,
    { targetAddress: '192.0.2.0/24', targetPort: '80:90' },
    [
      'rule=rule',
      'rule.src=*',
      'rule.target=REJECT',
      'rule.proto=[tcp|udp]',
      'rule.dest=*',
      'rule.dest_ip=192.0.2.0/24',
      'rule.dest_port=80-90',
    ],
  ],
  [
    portForwards,
    { name: 'Web', protocol: 'tcp', externalPort: '8080', internalAddress: '192.168.1.10', internalPort: '80' },
    [
      'forward=redirect',
      'forward.target=DNAT',
      'forward.name=Web',
      'forward.proto=[tcp]',
      'forward.src=wan',
      'forward.src_dport=8080',
      'forward.dest=lan',
      'forward.dest_ip=192.168.1.10',
      'forward.dest_port=80',
    ],
  ],
])(
  'a new row is one named section, and removing it leaves the files as they were: %#',
  async (list, fields, expected) => {
    const { device, changes, simulator } = await untidy()
    const files = { ...simulator.files }
    const rows = await settle(device.add(list, fields))
    expect(short(changes())).toEqual(expected)
    await settle(device.remove(list, rows.at(-1)))
    expect(simulator.files).toEqual(files)
  },
)

test.each([
  [staticLeases, { name: 'printer' }, { address: '192.168.1.8' }, ['dhcp.console_host.ip=192.168.1.8']],
  [
    aclRules,
    { targetPort: '23' },
    { protocol: 'tcp+udp', enabled: false },
    ['firewall.@rule(No telnet).proto=[tcp|udp]', 'firewall.@rule(No telnet).enabled=0'],
  ],
  [
    portForwards,
    { name: 'Games' },
    { internalAddress: '192.168.1.121' },
    ['firewall.@redirect(Games).dest_ip=192.168.1.121'],
  ],
  [parentalRules, { description: 'Homework' }, { endTime: '18:30' }, ['firewall.@rule(Homework).stop_time=18:30:00']],
])('an edit changes its options and no others: %#', async (list, match, change, expected) => {
  const { device, changes } = await untidy()
  const row = (await settle(device.read(list))).find((other) =>
    Object.entries(match).every(([key, value]) => other[key] === value),
  )
  await settle(device.edit(list, row, change))
  expect(changes()).toEqual(expected)
})

test('a route in CIDR form stays in it', async () => {
  const { device, simulator } = await untidy()
  const before = simulator.files['/etc/config/network']
  const [route] = await settle(device.read(staticRoutes))
  await settle(device.edit(staticRoutes, route, { netmask: '255.255.255.0' }))
  expect(simulator.files['/etc/config/network']).toBe(before?.replace('10.20.0.0/16', '10.20.0.0/24'))
})

test('rules that say more than the model are read-only, and show all that they say', async () => {
  const { device, changes } = await untidy()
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
    expect.stringContaining('icmp_type=echo-request'),
    expect.stringContaining('family=ipv6'),
    expect.stringContaining('src=wan, dest=lan'),
    'editable',
    expect.stringContaining('dest_port=25 465'),
  ])

  const [stock] = await settle(device.read(aclRules))
  await expect(settle(device.remove(aclRules, stock))).rejects.toMatchObject({ kind: 'unsupported' })
  expect(changes()).toEqual([])
})

test('a new port forward goes before the DMZ, which would catch its port', async () => {
  const { device, order } = await untidy()
  await settle(device.add(portForwards, { name: 'Web', externalPort: '80', internalAddress: '192.168.1.10' }))
  expect(
    order()
      .filter((label) => label.startsWith('firewall'))
      .slice(-4),
  ).toEqual([
    'firewall.@rule(Nights)',
    'firewall.console_forward',
    'firewall.@redirect(Everything else)',
    'firewall.@include()',
  ])
})

test.each([
  [portForwards, { name: '长'.repeat(34) }, { name: { code: 'tooManyBytes', max: 100 } }],
  [portForwards, { name: '27" TV' }, { name: { code: 'quote' } }],
  [parentalRules, { description: 'say "no"' }, { description: { code: 'quote' } }],
  [aclRules, { action: 'accept', targetPort: '443' }, { sourceAddress: { code: 'required' } }],
])('a row that would break the firewall, or open it to anyone, is refused: %#', async (list, fields, problems) => {
  const { device, changes } = await untidy()
  const usual = {
    portForwards: { externalPort: '80', internalAddress: '192.168.1.10' },
    parentalRules: { mac: '02:00:00:00:01:04' },
  }[list.id]
  await expect(settle(device.add(list, { ...usual, ...fields }))).rejects.toMatchObject({ problems })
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

test.each([
  [aclRules, "list proto 'tcp'", "option proto 'all'", 'name=No telnet'],
  [parentalRules, "'Homework'\n\toption src 'lan'", "'Homework'\n\toption src 'guest'", 'name=Homework'],
  [parentalRules, "'Homework'", "'Homework'\n\toption family 'ipv4'", 'name=Homework'],
  [parentalRules, "option weekdays 'mon tue wed'", "list weekdays 'Mon'", 'name=Homework'],
])('a rule that fw4 reads otherwise than the form would show is read-only: %#', async (list, from, to, name) => {
  const { device, editFile } = await untidy()
  editFile('firewall', from, to)
  expect((await settle(device.read(list))).map(({ details }) => details).join()).toContain(name)
})

test('a night is an evening and the next morning, and shows as one row', async () => {
  const { device, changes } = await connectOpenwrt()
  const night = { mac: '02:00:00:00:01:04', startTime: '21:00', endTime: '07:00', weekdays: [5, 6] }
  let rows = await settle(device.add(parentalRules, night))
  expect(rows).toEqual([{ ...night, id: 'console_parental', enabled: true, description: '' }])
  expect(short(changes()).filter((line) => /time|days/.test(line))).toEqual([
    'parental.start_time=21:00:00',
    'parental.stop_time=23:59:59',
    'parental.weekdays=Fri Sat',
    'parental_morning.start_time=00:00:00',
    'parental_morning.stop_time=07:00:00',
    'parental_morning.weekdays=Sat Sun',
  ])

  rows = await settle(device.edit(parentalRules, rows[0], { enabled: false }))
  expect(short(changes())).toEqual(['parental.enabled=0', 'parental_morning.enabled=0'])
  rows = await settle(device.edit(parentalRules, rows[0], { endTime: '00:00' }))
  expect(short(changes())).toEqual(['-parental_morning'])
  rows = await settle(device.edit(parentalRules, rows[0], { startTime: '01:00', endTime: '06:00' }))
  expect(short(changes())).toEqual(['parental.start_time=01:00:00', 'parental.stop_time=06:00:00'])
})

test('an anonymous period that becomes a night gets a name, and keeps its place', async () => {
  const { device, order } = await untidy()
  const place = order().indexOf('firewall.@rule(Homework)')
  const [homework] = await settle(device.read(parentalRules))
  const [edited] = await settle(device.edit(parentalRules, homework, { endTime: '06:00' }))
  expect(edited).toEqual({ ...homework, id: 'console_parental', endTime: '06:00' })
  expect(order()[place]).toBe('firewall.console_parental')
})

test('a night whose halves someone has made to differ is read-only', async () => {
  const { device, editFile } = await connectOpenwrt()
  await settle(device.add(parentalRules, { mac: '02:00:00:00:01:04', weekdays: [1] }))
  editFile('firewall', "weekdays 'Tue'", "weekdays 'Tue Wed'")
  expect(await settle(device.read(parentalRules))).toMatchObject([{ readOnly: true }])
})

test('a row is not mistaken for the one that has taken over its anonymous id', async () => {
  const { device, editFile, changes } = await untidy()
  const [nas] = await settle(device.read(staticLeases))
  editFile('dhcp', '\nconfig host\n', "\nconfig host\n\toption name 'new'\n\nconfig host\n")
  await expect(settle(device.remove(staticLeases, nas))).rejects.toMatchObject({ kind: 'conflict' })
  expect(changes()).toEqual([])
})
