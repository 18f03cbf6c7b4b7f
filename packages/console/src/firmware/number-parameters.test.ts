import { expect, test } from 'vitest'
import { placeholder } from './compile-messages'
import { numberParameters } from './number-parameters'

const ID = placeholder('a.used')

function compile(code: string, german = '{max}: {used}'): (string | undefined)[] {
  const texts = (text: string) => new Map([['a.used', text]])
  const { chunks, catalogues } = numberParameters(
    [code.replaceAll('ID', ID)],
    new Map([
      ['en', texts('{used} of {max}')],
      ['de', texts(german)],
    ]),
  )
  return [chunks[0]?.replaceAll(ID, 'ID'), ...[...catalogues.values()].map((catalogue) => catalogue.get('a.used'))]
}

test('parameters that are spelt out are passed by position', () => {
  expect(compile('m(ID, { used, max: (a || b) + m(ID, { used: 1, "max": 2 }) })')).toEqual([
    'm(ID, [ used,  (a || b) + m(ID, [  1,  2 ]) ])',
    '{0} of {1}',
    '{1}: {0}',
  ])
})

test.each([
  ['an object from elsewhere', 'm(ID, { used, max }); m(ID, problem)'],
  ['a spread', 'm(ID, { used, max, ...rest })'],
  ['another order', 'm(ID, { used, max }); m(ID, { max, used })'],
  ['a whole translator', 'm(ID, { used, max }); keyed({ used: ID })'],
  ['a missing parameter', 'm(ID, { used })'],
  ['a plural', 'm(ID, { used, max })', '{{de|used||eins||||??}}'],
])('a message keeps its names with %s', (_, code, german = '{max}: {used}') => {
  expect(compile(code, german)).toEqual([code, '{used} of {max}', german])
})
