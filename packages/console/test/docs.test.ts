import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { KIT_TABS } from '../src/features/tabs'
import { loadWire } from '../src/wire/stock-wire'

const root = join(import.meta.dirname, '../../..')
const pagesIn = (folder: string) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).flatMap((name) =>
    name.endsWith('.md') ? join(root, folder, name) : [],
  )
const rowsIn = (folder: string) =>
  pagesIn(folder).flatMap((page) =>
    readFileSync(page, 'utf8')
      .split('\n')
      .map((line) => line.split('|').slice(1)),
  )

test('every operation is documented with its method and grade', async () => {
  const rows = rowsIn('docs/wire')
  const missing = (await loadWire()).operations.filter(
    ({ name, method, grade }) =>
      !rows.some(
        ([names, how, sure]) => names?.includes(`\`${name}\``) && how?.includes(method) && sure?.includes(grade),
      ),
  )
  expect(missing.map(({ name, method, grade }) => `${name} ${method} ${grade}`)).toEqual([])
})

test('every tab has its behaviour described', () => {
  const described = rowsIn('docs/screens').map(([route]) => route)
  const missing = KIT_TABS.filter(({ route }) => !described.some((cell) => cell?.includes(`\`${route}\``)))
  expect(missing.map(({ route }) => route)).toEqual([])
})

test('every link leads to a file', () => {
  const dead = [join(root, 'README.md'), ...pagesIn('docs'), ...pagesIn('examples')].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].flatMap(([, target]) =>
      existsSync(join(dirname(page), target)) ? [] : target,
    ),
  )
  expect(dead).toEqual([])
})
