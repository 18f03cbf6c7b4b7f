import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import { SCREENS } from '../screens/all'
import { SECTION_GROUPS } from '../screens/screen'
import { filesBelow, stockCatalogue } from './catalogue'

const english = stockCatalogue('en')
const parametersOf = (text = '') => [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name).sort()

test.each(['de', 'fr', 'zh'])('%s has every message, with the same parameters', (language) => {
  const translated = stockCatalogue(language)
  expect([...translated.keys()].sort()).toEqual([...english.keys()].sort())
  expect(
    [...english].filter(
      ([id, text]) => `${parametersOf(text)}` !== `${parametersOf(translated.get(id))}` || !translated.get(id),
    ),
  ).toEqual([])
})

test('no message is unused', () => {
  const sources = [KIT_SOURCE, CONSOLE_SOURCE]
    .flatMap(filesBelow)
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|messages.\w\w\.ts$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
  const titles = [...SCREENS.map(({ title }) => title), ...Object.keys(SECTION_GROUPS)].map((key) => `screens.${key}`)
  // A problem's message is looked up by its code.
  const isUsed = (id: string, [namespace, key] = id.split('.')) =>
    titles.includes(id) ||
    new RegExp(`\\.${key}\\b`).test(sources) ||
    (namespace === 'problems' && sources.includes(`'${key}'`))
  expect([...english.keys()].filter((id) => !isUsed(id))).toEqual([])
})
