import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json']
const RECORD = 'node_modules/.cache/built-packages'

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : filesIn(path)
    return entry.isFile() ? path : []
  })

/** Goes by names and contents, because a checkout or a copy changes the times of files. */
function digestOf(root: string, part: 'sources' | 'output'): string {
  const files = filesIn(join(root, 'packages')).map((file) => relative(root, file))
  const isOutput = (file: string) => file.split(sep)[2] === 'dist'
  const chosen = part === 'output' ? files.filter(isOutput) : [...SETTINGS, ...files.filter((file) => !isOutput(file))]
  const hash = createHash('sha256')
  for (const file of chosen.sort()) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)))
  return hash.digest('hex')
}

/** Calls `build` unless `packages/` is as the last call left it, and says whether it did. */
export function buildIfStale(root: string, build: () => void): boolean {
  const record = join(root, RECORD)
  // Taken first, so that an edit during the build leaves it stale.
  const sources = digestOf(root, 'sources')
  const state = () => `${sources} ${digestOf(root, 'output')}`
  if (existsSync(record) && readFileSync(record, 'utf8') === state()) return false
  build()
  mkdirSync(dirname(record), { recursive: true })
  writeFileSync(record, state())
  return true
}
