import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildIfStale } from '../scripts/stale-build'
import { brandFolder } from './brand-folder'

function builtWorkspace() {
  const names = ['package.json', 'package-lock.json', 'tsconfig.json', 'packages/kit/src/index.ts']
  const root = brandFolder({}, Object.fromEntries(names.map((name) => [name, 'first'])))
  const write = (name: string) => writeFileSync(join(root, name), 'second')
  const remove = (name: string) => rmSync(join(root, name), { recursive: true })
  const refresh = (meanwhile = () => {}) =>
    buildIfStale(root, () => {
      mkdirSync(join(root, 'packages/kit/dist'), { recursive: true })
      writeFileSync(join(root, 'packages/kit/dist/index.js'), 'built')
      meanwhile()
    })
  expect([refresh(), refresh()]).toEqual([true, false])
  return { write, remove, refresh }
}

test.each([
  ['write', 'packages/kit/src/index.ts'],
  ['write', 'packages/kit/src/new.ts'],
  ['remove', 'packages/kit/src/index.ts'],
  ['write', 'package-lock.json'],
  ['write', 'packages/kit/dist/index.js'],
  ['remove', 'packages/kit/dist'],
])('the packages are built once more after you %s %s', (action, name) => {
  const workspace = builtWorkspace()
  workspace[action](name)
  expect([workspace.refresh(), workspace.refresh()]).toEqual([true, false])
})

test('a build that failed, or whose sources changed under it, does not count', () => {
  const { write, refresh } = builtWorkspace()
  write('tsconfig.json')
  expect(() => refresh(() => expect.unreachable('broken'))).toThrow('broken')
  expect([refresh(() => write('packages/kit/src/index.ts')), refresh(), refresh()]).toEqual([true, true, false])
})
