import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { loadBrand } from '../brand/load-brand'
import { bindKit } from '../features/bindings'
import { cardsIn } from '../features/cards'
import { KIT_MANIFESTS } from '../features/manifests'
import { KIT_TABS } from '../features/tabs'
import { KIT_SOURCE } from '../paths'
import { filesBelow } from './catalogue'
import { compileFirmware } from './compile-firmware'
import { withAnswers } from './image-contents'

const theme = (name) => loadBrand(join(import.meta.dirname, '../../../../themes', name))

test.each([
  ["hasResource('staticLeases')", true, true],
  ["hasResource('dhcpServer')", false, true],
  ["hasTab('/network/lan')", false, true],
  ["hasCard('health')", false, true],
  ["hasField('rtsBytes', 'wifi2', 'wifi5')", false, true],
  ["hasField('rtsBytes', 'wifi2', 'guestWifi')", true, true],
  ['hasOwnCode()', false, false],
])('%s is %s in cirrus and %s in aurora', async (question, ...answers) => {
  const brands = [await theme('cirrus'), await theme('aurora')]
  expect(brands.map((brand) => withAnswers(question, brand))).toEqual(answers.map(String))
})

// A misspelt name would be false in every image, and true in every other test.
test('the kit asks only after resources, tabs and cards that it has', async () => {
  const bound = [...(await bindKit('webapi')), ...(await bindKit('openwrt'))]
  const known = [
    ...bound.flatMap(({ bindings }) => Object.keys(bindings).map((id) => `hasResource('${id}')`)),
    ...KIT_TABS.map(({ route }) => `hasTab('${route}')`),
    ...cardsIn(KIT_MANIFESTS).map(({ id }) => `hasCard('${id}')`),
  ]
  const asked = filesBelow(KIT_SOURCE)
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(file, 'utf8').match(/\bhas(Resource|Tab|Card)\([^)]*\)/g) ?? [])
  expect(asked.length).toBeGreaterThan(20)
  expect(asked.filter((question) => !known.includes(question))).toEqual([])
})

const SLOW = { timeout: 120_000 }

/** The texts of an image with these tabs alone, and the code that a file of the kit's features adds to it. */
async function imageWith(tabs, brand, files?) {
  const sections = [{ id: 'network', tabs }]
  const firmware = await compileFirmware(await loadBrand(brandFolder({ languages: ['en'], sections, ...brand }, files)))
  return {
    texts: `${[...firmware.files].find(([path]) => path.endsWith('.txt'))[1]}`,
    codeOf: (path) => [...firmware.modules].find(([id]) => id.endsWith(`/features/${path}`))?.[1] ?? '',
  }
}

test.each([
  ['macFilter', 'Terminals not on the list will be locked out'],
  ['macList', 'An empty list would lock everyone out'],
])('with only %s hidden, the WiFi form can still say "%s"', SLOW, async (field, warning) => {
  const hidden = { [field]: 'hidden' }
  const { texts } = await imageWith(['/wifi/5g'], { fields: { wifi2: hidden, wifi5: hidden } })
  expect(texts).toContain(warning)
})

test("a stock screen on a brand's own page keeps its checks, and the packs know of it", SLOW, async () => {
  const pages = [
    { route: '/advanced/acl', title: 'Rules', component: './own.tsx#AclSettings' },
    { route: '/network/wan', title: 'Cable', component: './own.tsx#WanSettings' },
  ]
  const omit = pages.map(({ route }) => route)
  const { codeOf } = await imageWith(
    [...omit, '/utils/help', '/system/setup'],
    { packs: ['help', 'setup'], omit, pages },
    { 'own.tsx': "export { AclSettings, WanSettings } from '@router/console-kit'" },
  )
  expect.soft(codeOf('acl/checks.ts')).toContain('lockOut')
  expect.soft(codeOf('help/check/rule-steps.ts')).toContain('all-blocked')
  expect.soft(codeOf('setup/guide/internet-step.tsx')).toContain('PPPoE')
})
