import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { UserError } from '../user-error'
import type { Firmware } from './compile-firmware'
import { licenceNotices } from './licences'

/** The files of an earlier build in `out`: a page of ours, and the assets that carry its hash. */
function earlierBuild(out: string): string[] | undefined {
  const page = join(out, 'index.html')
  const hash = existsSync(page) && /src="assets\/boot-(\w{8})\.js"/.exec(readFileSync(page, 'utf8'))?.[1]
  if (!hash) return undefined
  const assets = existsSync(join(out, 'assets')) ? readdirSync(join(out, 'assets')) : []
  return [
    'index.html.gz',
    'menu_conf.json.gz',
    ...assets.filter((name) => name.includes(`-${hash}`)).map((name) => `assets/${name}`),
  ]
}

export function checkOutputIsFolder(out: string): void {
  if (existsSync(out) && !statSync(out).isDirectory()) throw new UserError(`${out} is a file. Give --out a folder.`)
}

/** Refuses a folder that holds anything but an earlier build. */
export function checkOutput(out: string): void {
  checkOutputIsFolder(out)
  if (existsSync(out) && readdirSync(out).length && !earlierBuild(out)) {
    throw new UserError(`${out} is not empty, and holds no earlier build. Give --out a new or empty folder.`)
  }
}

/** Writes an image, and its licence notices beside the folder. It removes only what an earlier build wrote. */
export function writeFirmware(firmware: Firmware, out: string, { gzip = false } = {}): string {
  checkOutput(out)
  for (const path of earlierBuild(out) ?? []) rmSync(join(out, path), { force: true })
  for (const [path, content] of firmware.files) {
    mkdirSync(dirname(join(out, path)), { recursive: true })
    writeFileSync(join(out, path), content)
    // A device's own menu file replaces ours, and a stale copy would then win.
    if (gzip && path !== 'menu_conf.json') writeFileSync(join(out, `${path}.gz`), gzipSync(content, { level: 9 }))
  }
  const notices = `${resolve(out)}.licences.txt`
  writeFileSync(notices, licenceNotices(firmware))
  return notices
}
