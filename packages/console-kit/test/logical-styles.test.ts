import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const packages = join(import.meta.dirname, '../..')

const SIDED_PROPERTY = /\b(?:(?:margin|padding|border|scroll)\w*(?:Left|Right)\w*|left|right)(?=: )/g
const SIDED_VALUE = /\b(?:textAlign|float|clear|justify\w+|\w+Position|\w+Origin): '[^']*\b(?:left|right)\b/g
const SHORTHAND = /\b(margin|padding|inset|border(?:Width|Style|Color|Radius)): (?:(['`])(.*?)\2|(space\(.*?\)))/g

/** The values of a shorthand, in which `space(1, 2)` is two and any other call or placeholder one. */
const valuesOf = (shorthand: string): string[] =>
  shorthand
    .replace(/(?:\$\{)?space\((.*?)\)\}?/g, (_, steps: string) => steps.replaceAll(',', ''))
    .replace(/\$\{.*?\}|\(.*?\)/g, (part) => part.replaceAll(' ', ''))
    .split(' ')

function isLopsided([, property, , quoted, call]: RegExpExecArray): boolean {
  const [first, second = first, third = first, fourth = second] = valuesOf(`${quoted ?? call}`)
  return property === 'borderRadius' ? first !== second || third !== fourth : second !== fourth
}

/** What in a source would not mirror. */
const physicalIn = (code: string): string[] =>
  [
    ...code.matchAll(SIDED_PROPERTY),
    ...code.matchAll(SIDED_VALUE),
    ...[...code.matchAll(SHORTHAND)].filter(isLopsided),
  ].map(([found]) => found)

test.each([
  'marginLeft: 4',
  'borderTopRightRadius: 4',
  'right: 0',
  "textAlign: 'left'",
  "margin: '0 0 0 auto'",
  'padding: space(1, 2, 1, 3)',
  "borderRadius: '4px 0'",
])('%s counts as physical', (code) => expect(physicalIn(code)).toHaveLength(1))

test('styles name the start and the end of a line, never left and right', () => {
  const files = ['console-kit/src', 'console/src/app'].flatMap((folder) =>
    readdirSync(join(packages, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(\.css\.ts|mixins\.ts|(?<!\.test)\.tsx)$/.test(name))
      .map((name) => join(folder, name)),
  )
  expect(files).not.toHaveLength(0)
  expect(
    files.flatMap((file) => physicalIn(readFileSync(join(packages, file), 'utf8')).map((found) => `${file}: ${found}`)),
  ).toEqual([])
})
