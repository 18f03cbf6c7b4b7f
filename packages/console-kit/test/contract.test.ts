import { OPENWRT_CONFIGURATIONS } from '@router/simulator'
import { describe, expect, test } from 'vitest'
import * as kit from '../src/device'
import { advance, connect, settle, step } from './connect'
import { connectOpenwrt, ROOT } from './openwrt'
import { sources } from './resources'

const ADMIN = { username: 'admin', password: 'admin' }

const SETTINGS = [
  [kit.wanConnection, { primaryDns: '192.0.2.1' }],
  [kit.cellularConnection, { apn: 'contract' }],
  [kit.dhcpServer, { leaseTime: '45m', poolStart: 60 }],
  [kit.natAcceleration, { enabled: true }],
  [kit.wifi2, { ssid: `<"Café"> & 'ü'`, encryption: 'wpa2', password: ` \\$'"; ok ` }],
  [kit.wifi5, { channel: 44, hidden: true }],
  [kit.guestWifi, { enabled: true, ssid: 'Visitors', encryption: 'wpa2', password: 'be our guest' }],
  [kit.wifiPower, { level: 'medium' }],
  [kit.firewall, { synFloodProtection: false }],
  [kit.macBlacklist, { macs: ['02:00:00:00:0F:01'] }],
  [kit.domainFilter, { enabled: true, domains: ['example.org'] }],
  [kit.ntpConfig, { timeZone: 'JST-9', primaryServer: 'time.example.com' }],
  [kit.timedRestart, { enabled: true, time: '02:15', weekdays: [2, 4] }],
] as const

/** A new row, given the LAN's first three octets, and a change to it. */
const ROWS = [
  [kit.staticLeases, (lan) => ({ name: 'tv', mac: '02:00:00:00:0F:02', address: `${lan}.33` }), { name: 'television' }],
  [kit.staticRoutes, (lan) => ({ interface: 'lan', target: '10.99.0.0', gateway: `${lan}.3` }), { metric: 9 }],
  [kit.aclRules, () => ({ targetPort: '6881-6889' }), { enabled: false }],
  [
    kit.portForwards,
    (lan) => ({ name: 'Cam', externalPort: '8554', internalAddress: `${lan}.33` }),
    { protocol: 'udp' },
  ],
  [kit.parentalRules, () => ({ mac: '02:00:00:00:0F:03', description: 'Bed' }), { endTime: '06:30' }],
] as const

const NO_MODEM = ['cellularConnection']

/** Of the resources above, those that a layout has no use for. */
const LACKING = {
  'tri-band': NO_MODEM,
  'access-point': [
    ...NO_MODEM,
    'dhcpServer',
    'natAcceleration',
    'macBlacklist',
    'domainFilter',
    'portForwards',
    'parentalRules',
  ],
  swconfig: NO_MODEM,
  'dsa-vlans': NO_MODEM,
  'pppoe-vlan': NO_MODEM,
  'several-lans': NO_MODEM,
  renamed: NO_MODEM,
}

/** Those that it can read, but not switch on. */
const REFUSED = {
  'access-point': ['wanConnection', 'guestWifi'],
  'modem-only': ['wanConnection'],
  '5g-home': ['wanConnection'],
}

describe.each([
  ['webapi', () => connect(), ADMIN],
  ...OPENWRT_CONFIGURATIONS.map((configuration) => [configuration, () => connectOpenwrt({ configuration }), ROOT]),
])('the back-end contract on %s', (name, connectRouter, credentials) => {
  const lacked = LACKING[name] ?? []
  const isServed = ([{ id }]) => ![...lacked, ...(REFUSED[name] ?? [])].includes(id)

  test('lacks just what its layout has no use for', async () => {
    const { device } = await connectRouter()
    const ids = [...SETTINGS, ...ROWS].map(([{ id }]) => id)
    expect([...(await settle(device.lacks(ids)))].sort()).toEqual([...lacked].sort())
  })

  test('a resource is either read, or unsupported and known to be lacking', async () => {
    const { device } = await connectRouter()
    const lacking = await settle(device.lacks(sources.map(([id]) => id)))
    const outcomes = sources.map(([id, resource]) =>
      device.read(resource).then(
        (value) => [
          id,
          /NaN|undefined/.test(JSON.stringify(value, (__, field) => (Number.isNaN(field) ? 'NaN' : field))),
        ],
        ({ kind }) => [id, kind],
      ),
    )
    expect(await settle(Promise.all(outcomes))).toEqual(
      sources.map(([id]) => [id, lacking.includes(id) && 'unsupported']),
    )
  })

  test.each(SETTINGS.filter(isServed).map(([resource, change]) => [resource.id, change, resource]))(
    '%s keeps a change, and its other fields',
    async (__, change, resource) => {
      const { device } = await connectRouter()
      const before = await settle(device.read(resource))
      await settle(device.update(resource, change))
      // Long enough for a change that was not confirmed to be undone.
      await step(200_000)
      expect(await settle(device.read(resource))).toEqual({ ...before, ...change })
    },
  )

  test.each(ROWS.filter(isServed).map((row) => [row[0].id, ...row]))(
    '%s adds, edits and removes a row',
    async (__, list, fieldsIn, change) => {
      const { device } = await connectRouter()
      const fields = fieldsIn((await settle(device.read(kit.lanAddressing))).address?.replace(/\.\d+$/, ''))
      const own = (rows) =>
        rows.find((row) => Object.entries(fields).every(([key, value]) => key in change || row[key] === value))
      const before = await settle(device.read(list))
      const added = own(await settle(device.add(list, fields)))
      const edited = own(await settle(device.edit(list, added, change)))
      expect(edited).toMatchObject({ ...fields, ...change })
      await expect(settle(device.remove(list, added))).rejects.toMatchObject({ kind: 'conflict' })
      expect(await settle(device.remove(list, edited))).toEqual(before)
    },
  )

  test('a field that has moved since it was seen is not overwritten', async () => {
    const { device } = await connectRouter()
    await settle(device.read(kit.ntpConfig))
    const seen = device.state(kit.ntpConfig)
    await settle(device.update(kit.ntpConfig, { primaryServer: 'a.example' }))
    await expect(settle(device.update(kit.ntpConfig, { primaryServer: 'b.example' }, { seen }))).rejects.toMatchObject({
      kind: 'conflict',
    })
  })

  test.each([
    [{ drop: 'before' }, 'unreachable'],
    [{ html: true }, 'malformed'],
    [{ slowMs: 60_000 }, 'unreachable'],
  ])('a read under %j fails as %s', async (faults, kind) => {
    const { device, simulator } = await connectRouter()
    Object.assign(simulator.faults, faults)
    await expect(settle(device.read(kit.wifi2))).rejects.toMatchObject({ kind })
  })

  test('a save that the router forgets is not called a success', async () => {
    const { device, simulator } = await connectRouter()
    simulator.faults.ignoreSaves = true
    await expect(settle(device.update(kit.ntpConfig, { primaryServer: 'a.example' }))).rejects.toMatchObject({
      kind: 'not-saved',
    })
  })

  test('the password changes only with the old one, and errors hold neither', async () => {
    const { device } = await connectRouter()
    const next = { newPassword: 'n3w secret', repeatedPassword: 'n3w secret' }
    const refusal = await settle(
      device.run(kit.changePassword, { ...next, oldPassword: 'wr0ng' }).catch((error) => error),
    )
    expect(refusal.problems).toEqual({ oldPassword: { code: 'wrongOldPassword' } })
    expect(JSON.stringify([refusal, refusal.message])).not.toMatch(/wr0ng|n3w/)
    await settle(device.run(kit.changePassword, { ...next, oldPassword: 'admin' }))
    await settle(device.signOut())
    await expect(settle(device.signIn(credentials))).rejects.toMatchObject({
      problems: { password: { code: 'wrongPassword' } },
    })
    await settle(device.signIn({ ...credentials, password: 'n3w secret' }))
  })

  test('an ended sign-in is noticed', async () => {
    const { device, simulator } = await connectRouter()
    simulator.expireTokens()
    await expect(settle(device.read(kit.wifi2))).rejects.toMatchObject({ kind: 'unauthorized' })
    expect(device.session.get()).toBe('expired')
  })

  test('a backup brings the old settings back after a restart, and a file that is none changes nothing', async () => {
    const { device } = await connectRouter()
    const before = await settle(device.read(kit.ntpConfig))
    const file = new File([await settle(device.run(kit.createBackup, undefined))], 'backup.tar.gz')
    const changed = await settle(device.update(kit.ntpConfig, { primaryServer: 'a.example' }))
    const other = new File(['not an archive at all'], 'notes.tar.gz')
    await expect(settle(device.run(kit.restoreBackup, { file: other, keepSettings: true }))).rejects.toMatchObject({
      kind: 'rejected',
    })
    expect(await settle(device.read(kit.ntpConfig))).toEqual(changed)

    await settle(device.run(kit.restoreBackup, { file, keepSettings: true }))
    await advance(30_000)
    expect(device.session.get()).toBe('signed-out')
    await settle(device.signIn(credentials))
    expect(await settle(device.read(kit.ntpConfig))).toEqual(before)
    expect(device.operation.get()?.state).toBe('done')
  })

  test.each([
    ['a reboot', true, kit.reboot],
    ['a reset', false, kit.factoryReset],
  ])('after %s, a saved setting is kept: %s', async (__, isKept, command) => {
    const { device } = await connectRouter()
    await settle(device.update(kit.ntpConfig, { primaryServer: 'a.example' }))
    await settle(device.run(command, undefined))
    await advance(30_000)
    await settle(device.signIn(credentials))
    expect((await settle(device.read(kit.ntpConfig))).primaryServer === 'a.example').toBe(isKept)
    expect(device.operation.get()?.state).toBe('done')
  })

  test.each([
    ['a reboot', kit.reboot],
    ['a reset', kit.factoryReset],
  ])('%s that never arrived is no success when the token expires', async (__, command) => {
    const { device, simulator } = await connectRouter()
    const states = []
    device.operation.listen((operation) => states.push(operation?.state))
    Object.assign(simulator.faults, { drop: 'before', only: ['reboot', 'reset', 'system.reboot', 'file.exec'] })
    await settle(device.run(command, undefined))
    simulator.faults.drop = undefined
    simulator.expireTokens()
    await advance(70_000)
    await settle(device.signIn(credentials))
    await advance(1000)
    expect([states.includes('done'), states.at(-1)]).toEqual([false, 'failed'])
  })

  test('a password change that the router forgets is not called a success', async () => {
    const { device, simulator } = await connectRouter()
    simulator.faults.ignoreSaves = true
    const change = { oldPassword: 'admin', newPassword: 'secret', repeatedPassword: 'secret' }
    await expect(settle(device.run(kit.changePassword, change))).rejects.toMatchObject({ kind: 'not-saved' })
  })

  test.each([
    [{}, true],
    [{ drop: 'before', only: ['logout', 'session.destroy'] }, false],
    [{ drop: 'after', only: ['logout', 'session.destroy'] }, true],
  ])('a sign-out under %j says whether the token is dead', async (faults, dead) => {
    const { device, simulator } = await connectRouter()
    Object.assign(simulator.faults, faults)
    expect([await settle(device.signOut()), device.session.get()]).toEqual([dead, 'signed-out'])
  })

  test('what a read returns, a write accepts', async () => {
    const { device } = await connectRouter()
    const lacking = await settle(device.lacks(sources.map(([id]) => id)))
    for (const [id, resource] of sources.filter(([id, { kind }]) => kind !== 'reading' && !lacking.includes(id))) {
      const value = await settle(device.read(resource))
      if (resource.kind === 'settings') expect(await settle(device.update(resource, value)), id).toEqual(value)
      else
        for (const row of value.filter(({ readOnly }) => !readOnly))
          expect(await settle(device.edit(resource, row, row)), id).toEqual(value)
    }
  })

  test.each([
    ['port', 'unknownField', (device) => device.add(kit.aclRules, { port: '23', action: 'drop' })],
    ['targetPort', 'undefined', (device) => device.add(kit.aclRules, { targetPort: undefined, action: 'drop' })],
    ['targetPort', 'inapplicable', (device) => device.add(kit.aclRules, { targetPort: '23', protocol: 'all' })],
    ['password', 'undefined', (device) => device.update(kit.wifi2, { password: undefined })],
    ['hidden', 'invalid', (device) => device.update(kit.wifi2, { hidden: 'false' })],
    ['pasword', 'absent', (device) => device.update(kit.wifi2, { pasword: 'correct-horse' })],
    ['keep', 'unknownField', (device) => device.run(kit.localUpgrade, { file: new File(['x'], 'a.bin'), keep: false })],
  ])('a write with a stray %s is refused as %s, and changes nothing', async (field, code, write) => {
    const { device } = await connectRouter()
    const held = () => settle(Promise.all([device.read(kit.aclRules), device.read(kit.wifi2)]))
    const before = await held()
    await expect(settle(write(device))).rejects.toMatchObject({ problems: { [field]: { code } } })
    expect(await held()).toEqual(before)
  })
})
