import { expect, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { compileFirmware } from '../firmware/compile-firmware'
import { routesOf } from './access'
import { loadBrand } from './load-brand'

const PAGE = { 'page.tsx': 'export default () => null' }
const load = (options: object, files = {}) => loadBrand(brandFolder(options, { ...PAGE, ...files }))
const menuOf = ({ selection }) => selection.menu.map(({ id, tabs }) => [id, ...tabs.map(({ route }) => route)])
const internet = { id: 'internet', title: 'Internet', icon: 'network', tabs: ['/network/net_type', '/wifi/signal'] }

test.each([
  [{ roles: { user: { screens: ['/wify'] } } }, 'roles.user: Unknown screen "/wify". Did you mean "/wifi"?'],
  [{ roles: { user: { deny: ['factoryreset'] } } }, 'Did you mean "factoryReset"?'],
  [
    { roles: { user: { fields: { cellularConnection: { APN: 'locked' } } } } },
    'cellularConnection: Unknown field "APN"',
  ],
  [{ roles: { user: { screen: [] } } }, 'Did you mean "screens"?'],
  [{ roles: {} }, 'Name at least one role'],
  [{ roles: { 'a b': {} } }, 'Name a role in letters'],
  [{ roles: { user: { deny: ['changePassword'] } }, firstLogin: { changePassword: ['admin'] } }, 'cannot be denied'],
  [{ fields: { wifi: { ssid: 'hidden' } } }, 'fields: Unknown resource "wifi"'],
  [{ fields: { wifi5: { hidden: 'readonly' } } }, 'fields.wifi5.hidden'],
  [{ sections: [{ id: 'wifi', tabs: ['/wifi/5G'] }] }, 'Did you mean "/wifi/5g"?'],
  [{ sections: [{ id: 'internet', tabs: ['/network'] }] }, 'needs a title and an icon'],
  [{ sections: [{ ...internet, id: 'home' }] }, 'The route /home is taken'],
  [{ sections: [{ ...internet, icon: '<svg>' }] }, 'give the path data'],
  [{ sections: [internet, { id: 'wifi', tabs: ['/wifi/signal'] }] }, '/wifi/signal is listed twice'],
  [
    { sections: [internet], pages: [{ route: '/utils/gps', title: 'GPS', component: './page.tsx' }] },
    'No section holds /utils/gps',
  ],
  [{ home: ['conection'] }, 'home: Unknown card "conection". Did you mean "connection"?'],
  [{ home: ['./card.tsx#Offer'] }, 'The file "./card.tsx" does not exist'],
  [{ font: 'x;} body{display:none' }, 'Give font families'],
  [{ font: './page.tsx' }, 'is no WOFF2 file'],
  [{ support: 'javascript:alert(1)' }, 'Give a web address with https://, or a phone number'],
])('%j is refused', async (options, message) => {
  await expect(load(options)).rejects.toThrow(message)
})

test("a brand's sections hold any tabs, and the others leave the image", async () => {
  const brand = await load({
    sections: [{ id: 'wifi', tabs: ['/wifi'] }, internet],
    omit: ['/wifi/scan', '/wifi/wifison'],
  })
  expect(menuOf(brand)).toEqual([
    ['wifi', '/wifi/2.4g', '/wifi/5g', '/wifi/visitor'],
    ['internet', '/network/net_type', '/wifi/signal'],
  ])
  expect(brand.selection.features.map(({ id }) => id)).not.toContain('acl')
  // A role's `/wifi` is the section that its users see.
  expect(routesOf({ screens: ['/wifi'] }, brand.selection)).toHaveLength(3)
  expect(routesOf({ screens: ['/network'] }, brand.selection)).toEqual(['/network/net_type'])
})

test('a page that replaces a stock one keeps its place', async () => {
  const brand = await load({
    omit: ['/wifi/5g'],
    pages: [{ route: '/wifi/5g', title: 'Fast', component: './page.tsx' }],
  })
  expect(menuOf(brand)[1].slice(1, 4)).toEqual(['/wifi/2.4g', '/wifi/5g', '/wifi/visitor'])
})

test("a feature's card follows the stock ones, unless home says otherwise", async () => {
  const features = [{ id: 'offer', cards: [{ id: 'offer', component: './page' }] }]
  const cardsOf = async (options) => (await load(options)).selection.cards?.map(({ id }) => id)
  expect(await cardsOf({})).toBeUndefined()
  expect((await cardsOf({ features }))?.slice(-2)).toEqual(['wifi5', 'offer'])
  expect(await cardsOf({ features, home: ['offer', './page.tsx', 'lan'] })).toEqual(['offer', './page.tsx', 'lan'])
})

test('a font file goes into the image, and a card that Home lacks does not', async () => {
  const options = {
    font: './own.woff2',
    home: ['lan'],
    sections: [{ id: 'wifi', tabs: ['/wifi/signal'] }],
    languages: ['en'],
  }
  const { files } = await compileFirmware(await load(options, { 'own.woff2': 'wOF2 outlines' }))
  const [path = '', content] = [...files].find(([name]) => name.endsWith('.woff2')) ?? []
  const textOf = (extension) => `${[...files].find(([name]) => name.endsWith(extension))?.[1]}`
  expect(`${content}`).toBe('wOF2 outlines')
  expect(textOf('.css')).toContain(`url(./${path.replace('assets/', '')})`)
  expect(textOf('.txt')).not.toMatch(/CPU|Need help|Others may know/)
}, 90_000)
