import * as kit from '@router/console-kit/device'
import { describe, expect, test } from 'vitest'
import * as abilities from '../../../console-kit/src/host/abilities'
import { connect, settle } from '../../../console-kit/test/connect'
import { connectOpenwrt } from '../../../console-kit/test/openwrt'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { lackedAbilities, SHOWN_BY_BINDING } from './without-abilities'

type Sign = (device: kit.Device) => unknown

const gives =
  (resource: kit.Source, ...fields: string[]): Sign =>
  async (device) => {
    const value = (await device.read(resource)) as Record<string, unknown>
    return fields.some((field) => value[field] !== undefined)
  }

const has =
  (...ids: readonly string[]): Sign =>
  async (device) =>
    (await device.lacks(ids)).length < ids.length

const stateOf = (device: kit.Device, resource: kit.Source) => device.read(resource).then(() => device.state(resource))

/** How a router shows that it has an ability. */
const SIGNS: Record<keyof typeof abilities, Sign> = {
  MAY_ROLL_BACK: (device) => device.rollsBack,
  MAY_LOCK_OUT: (device) => !device.rollsBack,
  MAY_TELL_LACKS: async (device) => (await device.lacks(['noSuchResource'])).length,
  MAY_FILTER_BY_DNS: async (device) => (await device.read(kit.domainFilter)).byDns,
  MAY_FILTER_BY_HTTP: async (device) => !(await device.read(kit.domainFilter)).byDns,
  MAY_LEASE_FOREVER: async (device) => (await stateOf(device, kit.dhcpServer)).choices?.leaseTime?.includes('infinite'),
  MAY_RESERVE_NAMES: (device) =>
    device.add(kit.staticLeases, { name: 'ignore', mac: '02:00:00:00:0F:01', address: '192.168.1.33' }).then(
      () => false,
      ({ problems }) => problems?.name?.code === 'keyword',
    ),
  MAY_DETAIL_WIFI: gives(kit.radio2, 'otherBroadcasts'),
  MAY_HAVE_ANY_LAYOUT: gives(kit.topology, 'isAccessPoint'),
  MAY_TELL_MODE_AND_AUTHORIZATION: gives(kit.systemInfo, 'workMode', 'authorized'),
  MAY_STEER_MODEMS: gives(
    kit.cellularConnection,
    'dialMethod',
    'autoApn',
    'preferredModule',
    'preferredSim',
    'autoSwitchSim',
  ),
  MAY_SWITCH_FIREWALL: gives(kit.firewall, 'enabled', 'ipv6Disabled', 'acceptRedirects'),
  MAY_NUMBER_RULES: async (device) => !(await stateOf(device, kit.aclRules)).omitted?.includes('priority'),
  MAY_KEEP_FLOW_HISTORY: gives(kit.flowCounts, 'days', 'log'),
  MAY_RESTORE_AFRESH: has('restoreBackup.keepSettings'),
  MAY_OVERLOOK_REPEATER: has(kit.wifiRepeaterStatus.id),
  async MAY_BLOCK_ON_WIFI(device) {
    await device.run(kit.blockTerminal, { mac: '02:A4:00:00:00:13', blocked: true })
    return !(await device.read(kit.macBlacklist)).macs.includes('02:A4:00:00:00:13')
  },
  MAY_DOWNLOAD_FIRMWARE: has(kit.remoteUpgrade.id, kit.onlineUpgrade.id),
  MAY_SUSPEND_RULES: has(kit.aclSwitch.id, kit.parentalSwitch.id),
  MAY_LIMIT_SPEED: has(kit.qosSwitch.id, kit.qosRules.id),
}

describe.each([
  ['webapi', connect],
  ['openwrt', connectOpenwrt],
] as const)('%s', (backend, connectTo) => {
  test('an image lacks exactly the abilities that the router does not show', async () => {
    const lacked = lackedAbilities(await loadBrand(brandFolder(), backend))
    const { device } = await connectTo()
    const unshown: string[] = []
    for (const [ability, sign] of Object.entries(SIGNS))
      if (!(await settle(Promise.resolve(sign(device))))) unshown.push(ability)
    expect(lacked.sort()).toEqual(unshown.sort())
  })

  test("an image with code of the brand's own lacks none", async () => {
    const folder = brandFolder({ slots: { footer: './footer.tsx' } }, { 'footer.tsx': 'export default () => null' })
    expect(lackedAbilities(await loadBrand(folder, backend))).toEqual([])
  })
})

test('every ability has a sign, and every named binding is a resource', () => {
  expect(Object.keys(SIGNS).sort()).toEqual(Object.keys(abilities).sort())
  expect(Object.keys(kit)).toEqual(expect.arrayContaining(Object.values(SHOWN_BY_BINDING).flat()))
})
