import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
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

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '')

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  )

test('every link leads to a file, and to a heading if it names one', () => {
  const pages = [join(root, 'README.md'), join(root, 'CHANGELOG.md'), ...pagesIn('docs'), ...pagesIn('examples')]
  const dead = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)(([^)#]*)#?([^)]*))\)/g)].flatMap(([, link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      const isThere = existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
      return isThere ? [] : `${relative(root, page)}: ${link}`
    }),
  )
  expect(dead).toEqual([])
})
