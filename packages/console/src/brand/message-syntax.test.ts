import type { Messages, useMessages } from '@router/console-kit'
import { i18nString } from 'typesafe-i18n'
import { expect, expectTypeOf, test } from 'vitest'
import { brandFolder } from '../../test/brand-folder'
import { message, setTexts } from '../app/compiled-messages'
import { loadBrand } from './load-brand'
import { compileText, parameterProblems, syntaxProblems } from './message-syntax'
import { loadTranslations } from './translations'

function show(compiled: string | undefined, parameters: Record<string, unknown>): string {
  setTexts([`${compiled}`])
  return message(0, parameters)
}

const COUNTS = [...Array(125).keys(), -1, 0.5, 1.5, 1000, 1_000_000]
const TEXTS = [
  '{count:number} rule{{s}}',
  '{count:number} {{ rule | rules }} of {name}',
  '{{rule|rules}}: {count}',
  '{{count:no rules|a rule|?? rules}}',
  '{{count:0|a rule|?? rules}}',
  'rule{{count:s}}',
  '{{count:z|o|t|?? f|?? m|?? r ??}}',
  '{count} {{|o||f|m|r}}',
  '{count} {{z|o|t|||r}}',
  '{count} {{a|}} and {total} {{b|c}}, {{count:d|e}}',
]

test.each(['ar', 'cy', 'en', 'fr', 'he', 'lv', 'pl', 'pt-BR', 'ru', 'zh'])(
  'plurals in %s read as typesafe-i18n formats them',
  (language) => {
    const format: (text: string, parameters: object) => string = i18nString(language)
    const accepted = TEXTS.filter((text) => !syntaxProblems(text, language, text).length)
    expect(accepted.length).toBeGreaterThanOrEqual(3)
    for (const text of accepted) {
      const cases = COUNTS.map((count) => ({ count, total: count + 1, name: '{{a|b}} ?? {count} $&' }))
      const compiled = compileText(text, language)
      expect(cases.map((values) => show(compiled, values))).toEqual(cases.map((values) => format(text, values)))
    }
  },
)

test.each([
  ['{count} {{a|b}', 'en', 'close each plural with }}'],
  ['{{count:a|{count} b}}', 'en', 'write ?? for its number'],
  ['{count} {a|b}', 'en', 'no formatters'],
  ['{count} {{a|b|c|d}}', 'ru', '{{a|b|c|d}} has 4 forms'],
  ['{count} {{a|b}}', 'ar', 'too few forms for "ar"'],
  ['{count} {{|}}', 'en', 'needs a form'],
  ['{{count:a: b|c}}', 'en', 'cannot hold a colon'],
  ['{{a|b}}', 'en', 'counts nothing'],
])('%s is refused in %s', (text, language, problem) => {
  expect(syntaxProblems(text, language, '{count:number}')).toEqual([expect.stringContaining(problem)])
})

test('a translation prints every number that the English prints, and counts only what it is given', () => {
  const problems = (text: string, english = '{count:number} {{a|b}}') => parameterProblems(text, english, 'translation')
  expect(problems('{{count:one|?? many}}')).toEqual([])
  expect(problems('rules', '{{count:rule|rules}}')).toEqual([])
  expect(problems('{{count:one|many}}')).toEqual(['the text lacks {count}.'])
  expect(problems('{count} {{cuont:a|b}}')).toEqual(['Unknown parameter "cuont". Did you mean "count"?'])
})

test('English that stands in for a translation keeps its own rules', async () => {
  const options = { languages: ['ar'], strings: { ar: { ui: { save: 'حفظ' } } } }
  const page = (text: string) => ({ 'page.ts': `const messages = defineMessages('gps', { seen: '${text}' })` })
  const load = async (text: string) => loadTranslations(await loadBrand(brandFolder(options, page(text))))
  const { catalogues } = await load('{count:number} {{satellite|satellites}}')
  expect(show(catalogues.get('ar')?.get('gps.seen'), { count: 2 })).toBe('2 satellites')
  await expect(load('{{a|b}}')).rejects.toThrow('gps.seen: {{a|b}} counts nothing')
})

test("a plural's parameter is a number", () => {
  type Translator = ReturnType<typeof useMessages<Messages<{ seen: '{{count:one|??}} by {name:string} {{a|b}}' }>>>
  expectTypeOf<Parameters<Translator['seen']>[0]>().toExtend<{ count: number; name: string }>()
})
