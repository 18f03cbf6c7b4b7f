import { expect, test } from 'vitest'
import { advance, settle } from '../../../test/connect'
import { connectOpenwrt, deviceOn, ROOT } from '../../../test/openwrt'
import {
  aclRules,
  dhcpServer,
  natAcceleration,
  ntpConfig,
  parentalRules,
  wanConnection,
  wifi2,
  wifi5,
} from '../../device'
import { setOption, settings } from '../../openwrt'

const WRONG_LOGIN = { protocol: 'pppoe', username: 'me', password: 'wrong' }

const outcomeOf = (save: Promise<unknown>) =>
  save.then(
    () => 'saved',
    ({ kind, code }) => `${kind} ${code}`,
  )

/** A binding that writes whatever it is given, as a careless OEM's might. */
const raw = { kind: 'settings', id: 'raw' }
const careless = (config: string, name: string, option: string) => ({
  openwrt: {
    raw: settings({
      configs: [config],
      find: (configs) => configs[config].find((section) => section.name === name),
      read: ({ options }) => ({ value: options[option] }),
      write: (section, { value }) => setOption(section, option, value),
    }),
  },
})

test('a change that stops dnsmasq is undone within its countdown, and every later sign-in learns why', async () => {
  const { device, simulator, changes } = await connectOpenwrt({ features: [careless('network', 'lan', 'ipaddr')] })
  const start = Date.now()
  expect(await settle(outcomeOf(device.update(raw, { value: '192.168.1.200' })))).toBe('rolled-back dhcp')
  expect(Date.now() - start).toBeLessThan(40_000)
  await advance(180_000)
  expect([changes(), simulator.effects.dnsmasqRuns()]).toEqual([[], true])

  const other = deviceOn(simulator)
  await settle(other.signIn(ROOT))
  expect([other.changeOutcome.get(), other.changeFailure.get()]).toEqual(['rolled-back', 'dhcp'])
})

test('a night that nftables 1.1.3 refuses is undone, and the next save has no stale cause', async () => {
  const { device, simulator, changes } = await connectOpenwrt({ nftables: '1.1.3' })
  await settle(device.update(ntpConfig, { timeZone: 'CET-1CEST,M3.5.0,M10.5.0/3' }))
  changes()
  expect(await settle(outcomeOf(device.add(parentalRules, { mac: '02:00:00:00:01:04' })))).toBe('rolled-back firewall')
  await advance(3000)
  expect([changes(), simulator.effects.firewallLoads()]).toEqual([[], true])
  await settle(device.update(natAcceleration, { enabled: true }))
  expect([changes(), device.changeFailure.get()]).toEqual([['firewall.@defaults().flow_offloading=1'], undefined])
})

test('a rule that fw4 would pass over is undone', async () => {
  const { device } = await connectOpenwrt({ features: [careless('firewall', 'console_rule', 'dest_port')] })
  await settle(device.add(aclRules, { targetPort: '23' }))
  expect(await settle(outcomeOf(device.update(raw, { value: 'telnet' })))).toBe('rolled-back firewall')
})

test('a change that stops a radio is undone', async () => {
  const features = [careless('wireless', 'radio1', 'channel')]
  const { device, changes } = await connectOpenwrt({ configuration: 'several-lans', features })
  expect(await settle(outcomeOf(device.update(raw, { value: '14' })))).toBe('rolled-back wifi')
  expect(changes()).toEqual([])
})

test('a radio that the change switches off is not missed', async () => {
  const { device } = await connectOpenwrt({ configuration: 'several-lans' })
  for (const band of [wifi2, wifi5])
    expect(await settle(outcomeOf(device.update(band, { enabled: false })))).toBe('saved')
})

test('what was broken before does not stand in the way', async () => {
  const { device, simulator, editFile } = await connectOpenwrt()
  editFile('network', '192.168.1.1', '192.168.1.200')
  expect(await settle(outcomeOf(device.update(dhcpServer, { leaseTime: '2h' })))).toBe('saved')
  expect(simulator.effects.dnsmasqRuns()).toBe(false)
})

test('a router that cannot tell how it is doing still takes a change', async () => {
  const { device } = await connectOpenwrt({ without: ['rc', 'luci-rpc'] })
  expect(await settle(outcomeOf(device.update(dhcpServer, { leaseTime: '2h' })))).toBe('saved')
})

test.each([
  [true, 'saved', 30],
  [false, 'rolled-back uplink', 30],
  [undefined, 'rolled-back uplink', 185],
])(
  'a lost uplink, with the answer %s, ends as "%s", though the modem has taken over',
  async (keep, outcome, seconds) => {
    const { device, changes } = await connectOpenwrt()
    device.unconfirmed.listen((change) => keep !== undefined && change?.decide?.(keep))
    const start = Date.now()
    expect(await settle(outcomeOf(device.update(wanConnection, WRONG_LOGIN)))).toBe(outcome)
    expect((Date.now() - start) / 1000).toBeCloseTo(seconds, -1.3)
    expect(changes().length > 0).toBe(!!keep)
  },
)

test('an uplink that comes back late ends the question by itself', async () => {
  const { device, editFile } = await connectOpenwrt()
  const save = outcomeOf(device.update(wanConnection, { ...WRONG_LOGIN, password: 'slow' }))
  await advance(40_000)
  expect(device.unconfirmed.get()?.decide).toBeTypeOf('function')
  editFile('network', "'slow'", "'broadband'")
  await advance(3000)
  expect(device.unconfirmed.get()).toBeUndefined()
  expect(await settle(save)).not.toMatch('rolled-back')
})
