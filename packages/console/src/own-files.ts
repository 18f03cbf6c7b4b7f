import { createHash } from 'node:crypto'
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { failOn, UserError } from './user-error'

export interface OutputFile {
  path: string
  content: Uint8Array | string
  mode?: number
}

export interface Output {
  files: OutputFile[]
  /** The paths of an earlier run, which go if `files` lacks them. */
  stale: string[]
  /** Where the checksums of what was written are kept for the next run. */
  record: string
  /** Recognises an earlier run's file when its record is gone. */
  looksOwn?(path: string, content: Buffer): boolean
}

const RECORD_MARK = '# Written by router-console, which replaces only the files that match these checksums.\n'

const checksumOf = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex')

/** Unlike `existsSync`, this sees a link that leads nowhere, which a write would follow. */
export const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined

/** Whether files can be made in a folder, which need not exist yet. */
export function isWritable(folder: string): boolean {
  if (!existsSync(folder) && dirname(folder) !== folder) return isWritable(dirname(folder))
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

const isPlainFile = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false

/** Checksums by absolute path. The file is in the format of `sha256sum`. */
function readRecord(record: string): Map<string, string> | undefined {
  if (!isTaken(record)) return undefined
  // Git may have changed the line ends.
  const text = isPlainFile(record) ? readFileSync(record, 'utf8').replaceAll('\r\n', '\n') : ''
  if (!text.startsWith(RECORD_MARK))
    throw new UserError(`${record} exists, and router-console did not write it. Move it, or give --out another folder.`)
  const lines = [...text.matchAll(/^([\da-f]{64}) {2}(.+)$/gm)]
  return new Map(lines.map(([, checksum, path]) => [resolve(dirname(record), `${path}`), `${checksum}`]))
}

function adviceOn(path: string): string {
  const remedy = path.endsWith('menu_conf.json') ? 'Move it elsewhere and name it with --menu' : 'Move it elsewhere'
  return `${path} was changed, or is not from this command. ${remedy}, or delete it.`
}

/** Replaces an earlier run's output. If that would lose anyone else's bytes, it writes nothing and names the files. */
export function replaceOwnFiles({ files, stale, record, looksOwn }: Output): void {
  const earlier = readRecord(record)
  const written = new Map(files.map(({ path, content }) => [resolve(path), checksumOf(content)]))
  // The name does not count, because a server recipe moves each compressed copy over its original.
  const ownChecksums = new Set([...(earlier?.values() ?? []), ...written.values()])
  function isOwn(path: string): boolean {
    if (!isPlainFile(path)) return false
    const content = readFileSync(path)
    return ownChecksums.has(checksumOf(content)) || (!earlier && Boolean(looksOwn?.(path, content)))
  }
  const replaced = [...new Set([...stale.map((path) => resolve(path)), ...written.keys()])].filter(isTaken)
  failOn(replaced.filter((path) => !isOwn(path)).map(adviceOn), 'Nothing was written')
  const folders = new Set([resolve(record), ...replaced, ...written.keys()].map((path) => dirname(path)))
  failOn(
    [...folders].filter((folder) => !isWritable(folder)).map((folder) => `${folder} is read-only.`),
    'Nothing was written',
  )

  for (const path of replaced) rmSync(path)
  // An earlier release's archives stay, and so do their lines.
  const kept = [...(earlier ?? [])].filter(([path]) => isTaken(path))
  const lines = [...kept, ...written].map(([path, checksum]) => `${checksum}  ${relative(dirname(record), path)}\n`)
  // The record goes first, so that a run which is cut short can be repeated.
  for (const { path, content, mode } of [{ path: record, content: RECORD_MARK + lines.join('') }, ...files]) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content, { mode })
  }
}
