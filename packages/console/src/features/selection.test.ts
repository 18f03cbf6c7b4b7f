import { join } from 'node:path'
import { aclOf, PACKS } from '@router/console-kit/manifests'
import { describe, expect, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { compileFirmware } from '../firmware/compile-firmware'
import { packBytes } from '../firmware/pack-bytes'
import { sizeReport } from '../firmware/size-report'
import { holds, select } from './selection'

const SECTIONS = ['/network', '/wifi', '/advanced', '/service', '/system', '/utils']
const SLOW = { timeout: 120_000 }

const load = (brand, files?) => loadBrand(brandFolder(brand, files))
const build = async (brand, files?) => compileFirmware(await load(brand, files))
const textOf = ({ files }, pattern = /./) =>
  [...files].flatMap(([path, content]) => (pattern.test(path) ? `${content}` : [])).join()

const GPS = {
  'gps/feature.ts': `import { defineFeature } from '@router/console'
    export default defineFeature({
      id: 'gps',
      tabs: [{ route: '/position', section: 'utils', order: 15, title: 'gps.title', component: './page#Page', needs: ['gps'] }],
      backends: { webapi: './webapi' },
    })`,
  'gps/model.ts': `import { defineMessages } from '@router/console-kit'
    export const gps = { kind: 'reading', id: 'gps' }
    export const messages = defineMessages('gps', { title: 'Position' })`,
  'gps/webapi.ts': `import { get, numeric, reading } from '@router/console-kit/webapi'
    export const bindings = { gps: reading(get('get_gps'), { latitude: numeric('lat') }) }`,
  'gps/page.tsx': `import { useResource } from '@router/console-kit'
    import { gps } from './model'
    export const Page = () => useResource(gps).value?.latitude`,
}

const usingDmz = `import { dmz, useResource } from '@router/console-kit'
  export const Page = () => useResource(dmz).value?.address`

test('summit has every pack', async () => {
  const { packs } = await loadBrand(join(import.meta.dirname, '../../../../themes/summit'))
  expect(packs).toEqual(Object.keys(PACKS))
})

test.each([
  [{ backend: 'openwrt', packs: ['upnpd'] }, /no pack "upnpd"\. The packs for openwrt are: .*upnp/],
  [{ packs: ['upnp'] }, 'The webapi back end cannot serve "upnp"'],
  [{ features: ['./nowhere'] }, '"./nowhere" has no feature.ts'],
  [{ features: [{ id: 'dmz' }] }, 'Another feature has this id'],
  [{ features: [{ id: 'own', requires: ['neighbors'] }] }, /neighbours/],
  [{ features: [{ id: 'own', tab: [] }] }, /features\.0: .*"tabs"/],
  [{ features: [{ id: 'own', backends: { webapi: './wire' } }] }, 'names the file "./wire"'],
  [{ backend: 'openwrt', features: ['./gps'] }, 'It needs "gps", which has no binding for openwrt'],
])('%j is refused', (brand, message) => expect(load(brand, GPS)).rejects.toThrow(message))

test('a pack brings a stock tab to OpenWrt, and nothing of it is there without the pack or the tab', async () => {
  const qosIn = ({ tabs, features }) => [
    ...tabs.flatMap(({ route }) => (route === '/network/qos' ? route : [])),
    ...features.flatMap(({ id }) => (/nftables|speed-limits/.test(id) ? id : [])),
  ]
  const { selection } = await load({ backend: 'openwrt', packs: ['qos'] })
  expect(qosIn(selection)).toEqual(['/network/qos', 'nftables', 'speed-limits'])
  expect(qosIn(select(selection.known, { backend: 'openwrt' }))).toEqual([])
  expect(qosIn(select(selection.known, { backend: 'openwrt', packs: ['qos'], omit: ['/network'] }))).toEqual([])
})

test("a tab's place comes from its manifest, not from its route", async () => {
  const { tabs } = (await load({ features: ['./gps'] }, GPS)).selection
  expect(tabs.filter(({ section }) => section === 'utils').map(({ route }) => route)).toEqual([
    '/utils/diagnostics',
    '/position',
    '/utils/investigate',
  ])
})

test('a required feature brings its bindings, and not its tab', async () => {
  const { tabs, features } = (await load({ omit: ['/advanced/url_filter'] })).selection
  expect([tabs, features].map((list) => list.some((item) => (item.feature ?? item).id === 'domain-filter'))).toEqual([
    false,
    true,
  ])
})

test('a pack gets only the resources that it uses of a feature, unless a tab or own code may need more', async () => {
  const held = async (brand, files?) => {
    const { selection } = await load({ backend: 'openwrt', packs: ['devices', 'setup'], ...brand }, files)
    return ['staticLeases', 'dhcpServer', 'portForwards', 'staticRoutes', 'ntpConfig', 'timedRestart'].filter((id) =>
      holds(selection, id),
    )
  }
  const omit = ['/network/dhcp', '/advanced/dispatch', '/service', '/system/settings', '/system/reboot']
  expect(await held({ omit })).toEqual(['staticLeases', 'portForwards', 'ntpConfig'])
  expect(await held({ omit: omit.slice(1) })).toEqual(['staticLeases', 'dhcpServer', 'portForwards', 'ntpConfig'])
  expect(await held({ omit, slots: { header: './own.tsx#Page' } }, { 'own.tsx': usingDmz })).toHaveLength(6)
})

describe('an image', () => {
  const bare = { languages: ['en'], omit: SECTIONS }

  test('for OpenWrt without any section is small, and may change no file', SLOW, async () => {
    const firmware = await build({ backend: 'openwrt', omit: SECTIONS })
    expect(sizeReport(firmware).total).toBeLessThan(56_000)
    expect(aclOf(firmware.features).write.uci).toBeUndefined()
    expect(JSON.stringify(aclOf(firmware.features))).not.toMatch(/sysupgrade|apply|ping/)
    expect(textOf(firmware)).not.toMatch(/src_dport|sysupgrade|upnp/i)
  })

  test('holds a pack only if it is chosen, and says about what it costs', SLOW, async () => {
    const stock = { backend: 'openwrt', omit: ['/network', '/wifi', '/utils'] }
    const brand = await load({ ...stock, packs: ['upnp'] })
    const [chosen, plain] = [await compileFirmware(brand), await build(stock)]
    expect(
      [chosen, plain].map((firmware) => /upnp/i.test(textOf(firmware) + JSON.stringify(aclOf(firmware.features)))),
    ).toEqual([true, false])
    const [[, estimate]] = packBytes(brand, chosen)
    expect(estimate / (sizeReport(chosen).total - sizeReport(plain).total)).toBeCloseTo(1, 0)
    expect(textOf(plain, /app-.*js/)).not.toMatch(/src_dport|sbin.sysupgrade|["`]apply["`]/)
  })

  test('gets no other tab from the pack help, and only the settings that it has', SLOW, async () => {
    const omit = [...SECTIONS.slice(1, -1), '/network/wan', '/utils/diagnostics', '/utils/investigate']
    const firmware = await build({ ...bare, packs: ['help'], omit })
    expect(textOf(firmware)).toMatch(/test_ping/)
    expect(textOf(firmware)).toMatch(/get_log_list/)
    expect(textOf(firmware)).not.toMatch(
      /set_wan_config|setWiFi|site_survey|get_acl|get_ddns|sysupgrade_backup|Back up/,
    )
    expect(textOf(firmware)).not.toMatch(/wanConnection|openVpnClient/)
  })

  test("has a brand's feature with its binding in the lazy chunk", SLOW, async () => {
    const firmware = await build({ ...bare, features: ['./gps'] }, GPS)
    expect([/app-.*js/, /pages-/].map((file) => textOf(firmware, file).includes('get_gps'))).toEqual([false, true])
    expect(textOf(firmware, /txt$/)).toContain('Position')
  })

  test('fails when a feature uses a resource whose binding was not selected', SLOW, () =>
    expect(build({ ...bare, features: ['./gps'] }, { ...GPS, 'gps/page.tsx': usingDmz })).rejects.toThrow(
      `The image uses "dmz", but not its binding. Add 'dmz' to \`requires\``,
    ),
  )

  test('fails when a pack uses more of a feature than it says', SLOW, async () => {
    const brand = await load({
      ...bare,
      packs: ['devices'],
      sections: [{ id: 'network', tabs: ['/network/devices'] }],
      omit: [],
    })
    const inPart = new Map(
      [...brand.selection.inPart].map(([feature, ids]) => [feature, ids.filter((id) => id !== 'dhcpLeases')]),
    )
    const building = compileFirmware({ ...brand, selection: { ...brand.selection, inPart } })
    await expect(building.then(() => 'built')).rejects.toThrow(
      `The image uses "dhcpLeases", but not its binding. Add 'dhcp' to \`requires\``,
    )
  })

  test.each([
    [{ pages: [{ route: '/utils/own', title: 'Own', component: './own.tsx#Page' }] }, /pages-/],
    [{ slots: { header: './own.tsx#Page' } }, /app-.*js/],
  ])('with %j gets the stock binding that it uses, in its chunk', SLOW, async (brand, chunk) => {
    const firmware = await build({ ...bare, ...brand }, { 'own.tsx': usingDmz })
    expect([textOf(firmware, chunk).includes('get_dmz'), textOf(firmware).includes('get_ddns')]).toEqual([true, false])
  })
})
