import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const read = (path: string) => readFileSync(join(import.meta.dirname, '../../..', path), 'utf8')

// Installing from a git URL installs the root package alone.
test("the root repeats its packages' dependencies", () => {
  const names = ['console', 'console-kit', 'simulator']
  const theirs = names.map((name) => JSON.parse(read(`packages/${name}/package.json`)).dependencies)
  const links = Object.fromEntries(names.map((name) => [`@router/${name}`, `file:packages/${name}`]))
  expect(JSON.parse(read('package.json')).dependencies).toEqual(Object.assign({}, ...theirs, links))
})

test('the lockfile names no registry', () => {
  expect(read('package-lock.json')).not.toMatch(/"resolved": "https?:/)
})
