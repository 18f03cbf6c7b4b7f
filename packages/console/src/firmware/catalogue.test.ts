import { readFileSync } from 'node:fs'
import { SECTION_GROUPS } from '@router/console-kit/manifests'
import { expect, test } from 'vitest'
import { hasPlural, parametersOf, syntaxProblems } from '../brand/message-syntax'
import { CONSOLE_SOURCE, KIT_SOURCE } from '../paths'
import { filesBelow, STOCK_LANGUAGES, stockCatalogue } from './catalogue'

const english = stockCatalogue('en')
const namesIn = (text = '') => parametersOf(text).sort()

test.each(['de', 'fr', 'zh'])('%s has every message, with the same parameters', (language) => {
  const translated = stockCatalogue(language)
  expect([...translated.keys()].sort()).toEqual([...english.keys()].sort())
  expect(
    [...english].filter(([id, text]) => `${namesIn(text)}` !== `${namesIn(translated.get(id))}` || !translated.get(id)),
  ).toEqual([])
})

test.each(STOCK_LANGUAGES)('%s is well formed', (language) => {
  expect([...stockCatalogue(language).values()].flatMap((text) => syntaxProblems(text, language, text))).toEqual([])
})

// A view without a provider carries no message parser.
test("the kit's English has no plurals", () => {
  const files = filesBelow(KIT_SOURCE).filter((file) => /messages.en\.ts$/.test(file))
  expect(files.filter((file) => hasPlural(readFileSync(file, 'utf8')))).toEqual([])
})

test('no message is unused', () => {
  const sources = [KIT_SOURCE, CONSOLE_SOURCE]
    .flatMap(filesBelow)
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|messages.\w\w\.ts$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
  const titles = Object.keys(SECTION_GROUPS).map((key) => `screens.${key}`)
  // The message of a problem or a warning is looked up by its code.
  const isUsed = (id: string, [namespace, key] = id.split('.')) =>
    titles.includes(id) ||
    new RegExp(`\\.${key}\\b`).test(sources) ||
    (['problems', 'warnings', 'configDiff'].includes(namespace) && sources.includes(`'${key}'`))
  expect([...english.keys()].filter((id) => !isUsed(id))).toEqual([])
})
