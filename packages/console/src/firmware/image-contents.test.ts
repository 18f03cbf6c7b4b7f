import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadBrand } from '../brand/load-brand'
import { bindKit } from '../features/bindings'
import { cardsIn } from '../features/cards'
import { KIT_MANIFESTS } from '../features/manifests'
import { KIT_TABS } from '../features/tabs'
import { KIT_SOURCE } from '../paths'
import { filesBelow } from './catalogue'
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
