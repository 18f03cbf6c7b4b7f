import * as kit from '@router/console-kit/device'
import { PACKS } from '@router/console-kit/manifests'
import { openwrt } from '@router/console-kit/openwrt'
import { createOpenwrtSimulator, OPENWRT_PACKAGES } from '@router/simulator'
import { expect, test } from 'vitest'
import { fakeClock, settle } from '../../../console-kit/test/connect'
import { bindKit } from '../features/bindings'
import { select, withRequired } from '../features/selection'
import { openwrtLoginsOf } from '../wire/openwrt-logins'
import { ACCOUNT_SCRIPT_PATH } from './account-script'
import { describePackage } from './identity'
import { payloadOf } from './payload'
import { roleGroupsOf, rootRoleOf } from './role-groups'
import { roleWarnings } from './role-report'

const selection = select(await bindKit('openwrt'), { backend: 'openwrt', packs: Object.keys(PACKS) })
const { features } = selection
const brandWith = (roles?: object, more?: object) =>
  ({ backend: 'openwrt', languages: ['en'], selection, roles, ...more }) as never

const subscriber = { screens: ['/wifi/2.4g', '/wifi/5g'], deny: ['factoryReset'] }
const ROLES = { subscriber, installer: {} }
const aclFor = (role: object) => roleGroupsOf(brandWith({ role }), features)[0].acl
const warningsFor = (role: object) => roleWarnings(brandWith({ role }), features).join('\n')

/** Signs in to a router on which Ana has the first role. */
async function signIn(roles: object, username = 'ana') {
  fakeClock()
  const { acl, users } = openwrtLoginsOf(brandWith(roles))
  const ana = { ...users[0], username: 'ana' }
  const { fetch } = createOpenwrtSimulator({
    acl,
    users: [ana, ...users],
    packages: OPENWRT_PACKAGES,
    configuration: 'untidy',
  })
  const backend = openwrt({ url: '/', fetch, features: features.map(({ bindings }) => ({ openwrt: bindings })) })
  const device = kit.createDevice({ backend })
  await settle(device.signIn({ username, password: 'admin' }))
  return { backend, device }
}

test('a login has the role of its group under any name, and root the widest', async () => {
  expect((await signIn(ROLES)).device.user.get()).toEqual({ username: 'ana', role: 'subscriber' })
  expect((await signIn(ROLES, 'root')).device.user.get()).toEqual({ username: 'root', role: 'installer' })
  expect(rootRoleOf(brandWith({ subscriber }))).toBe('subscriber')
  expect(rootRoleOf(brandWith({ support: { deny: ['reboot'] }, installer: {} }))).toBe('installer')
  expect(rootRoleOf(brandWith({ installer: {}, root: subscriber }))).toBe('root')
})

test('the router takes what a role may do, and refuses the rest', async () => {
  const { device } = await signIn(ROLES)
  expect(await settle(device.update(kit.wifi2, { ssid: 'Ana' }))).toMatchObject({ ssid: 'Ana' })
  const refused = { kind: 'rejected' }
  await expect(settle(device.run(kit.factoryReset))).rejects.toMatchObject(refused)
  await expect(settle(device.read(kit.dhcpServer))).rejects.toMatchObject(refused)
  await expect(settle(device.update(kit.natAcceleration, { enabled: true }))).rejects.toMatchObject(refused)
  expect(device.session.get()).toBe('signed-in')
})

test("a role changes its own password, and no role holds LuCI's call", async () => {
  const { device } = await signIn(ROLES)
  const change = { oldPassword: 'admin', newPassword: 'second', repeatedPassword: 'second' }
  await settle(device.run(kit.changePassword, change))
  await settle(device.signIn({ username: 'ana', password: 'second' }))
  await settle(device.signIn({ username: 'root', password: 'admin' }))
  expect(aclFor({}).write.ubus.luci).toBeUndefined()
  expect(aclFor({ deny: ['changePassword'] }).write.ubus['console-account']).toBeUndefined()
})

test('a role that may not read everything still learns what the router lacks', async () => {
  const { device } = await signIn(ROLES)
  const needs = selection.tabs.flatMap((tab) => tab.needs)
  expect(await settle(device.lacks([...needs, 'mesh']))).toEqual(['mesh'])
})

test.each(selection.tabs)('a role with only $route reads all of it, and Home', async ({ route, feature }) => {
  const { backend, device } = await signIn({ only: { screens: [route] } })
  for (const { bindings } of withRequired(['dashboard', feature.id], features))
    for (const id of Object.keys(bindings)) {
      const resource = { kind: 'reading', id } as const
      // This router has no 6 GHz radio and one modem. A missing right would be a refusal instead.
      if (['wifi6', 'secondCellularConnection', 'modemPriority'].includes(id))
        await expect(settle(device.read(resource))).rejects.toThrow('unsupported')
      else if (backend.driver(resource).read) await settle(device.read(resource))
    }
})

test('what is denied takes its own rights along, and leaves those of its neighbour', () => {
  const backup = JSON.stringify(aclFor({ screens: ['/system/backup'], deny: ['restoreBackup', 'reboot'] }))
  expect(backup).toMatch(/"backup".*firstboot/)
  expect(backup).not.toMatch(/sysupgrade|upload|reboot/)
  const { read, write } = aclFor({ screens: ['/network/dhcp'], deny: ['dhcpServer', 'staticLeases'] })
  expect([read.uci.includes('dhcp'), write.uci]).toEqual([true, undefined])
  expect(aclFor({ screens: ['/advanced/dispatch', '/utils/investigate'] }).write.uci).toEqual(['firewall'])
})

test.each([
  ['/system/update', /flash firmware \(for localUpgrade\)/],
  ['/system/backup', /download a backup.*createBackup/],
  ['/system/backup', /restore a backup.*restoreBackup/],
  ['/system/reboot', /crontab \(for timedRestart\)/],
  ['/utils/diagnostics', /write any file \(for runDiagnostic\)/],
  ['/advanced/dmz_host', /change \/etc\/config\/firewall, which can name a script to run \(for dmz\)/],
  ['/home', /reset the router.*factoryReset/],
])('the build says why %s equals root', (screen, reason) => {
  expect(warningsFor({ screens: [screen] })).toMatch(reason)
})

test('the build is silent about a harmless role, and names a denial that only the page keeps', () => {
  expect(warningsFor(subscriber)).toBe('')
  expect(warningsFor({ ...subscriber, deny: ['factoryReset', 'wifi5'] })).toMatch(/Only the page denies wifi5\./)
})

test('only the package of a brand with roles has their groups and the script', () => {
  const firmware = { files: new Map(), gzipped: new Map(), features } as never
  const [plain, withRoles] = [undefined, ROLES].map((roles) => {
    const payload = payloadOf(firmware, describePackage('Acme', '1'), brandWith(roles))
    return Object.fromEntries(payload.map(({ path, content }) => [path, `${content}`]))
  })
  expect(JSON.stringify(plain)).not.toMatch(/console-account|console-role/)
  expect(Object.keys(JSON.parse(withRoles['/usr/share/rpcd/acl.d/acme-console.json']))).toEqual([
    'acme-console',
    'acme-console-subscriber',
    'acme-console-installer',
  ])
  expect(withRoles['/lib/upgrade/keep.d/acme-console']).toContain(ACCOUNT_SCRIPT_PATH)
})
