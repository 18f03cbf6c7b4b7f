import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { isWritable, replaceOwnFiles } from '../own-files'
import { UserError } from '../user-error'
import type { GzippedFirmware } from './gzip-files'
import { licenceNotices } from './licences'

const OWN_NOTICE = /^@router\/console \S+ \(MIT\)$/m

/** Each is known by the name of its first script, so that neither takes the other's place. */
const FIRST_SCRIPTS = { build: 'boot', demo: 'demo' }
type Kind = keyof typeof FIRST_SCRIPTS

/** The files of an earlier build in `out`: a page of ours, and the assets that carry its hash. */
function earlierBuild(out: string, kind: Kind): string[] | undefined {
  const page = join(out, 'index.html')
  const script = new RegExp(`src="assets/${FIRST_SCRIPTS[kind]}-(\\w{8})\\.js"`)
  const hash = existsSync(page) && script.exec(readFileSync(page, 'utf8'))?.[1]
  if (!hash) return undefined
  const assets = existsSync(join(out, 'assets')) ? readdirSync(join(out, 'assets')) : []
  return [
    'index.html',
    'index.html.gz',
    // No build writes this one, but a server would send it in place of the new menu file.
    'menu_conf.json.gz',
    ...assets.filter((name) => name.includes(`-${hash}`)).map((name) => `assets/${name}`),
  ]
}

export function checkOutputIsFolder(out: string): void {
  if (existsSync(out) && !statSync(out).isDirectory()) throw new UserError(`${out} is a file. Give --out a folder.`)
}

/** Refuses a folder that holds anything but an earlier build, or that has no room beside it. */
export function checkOutput(out: string, kind: Kind = 'build'): void {
  checkOutputIsFolder(out)
  const parent = dirname(resolve(out))
  if (!isWritable(parent)) {
    const name = basename(resolve(out))
    throw new UserError(
      `${parent} is read-only, and ${name}.licences.txt and ${name}.sha256 go there, beside the output. ` +
        `Give --out a folder inside a writable one, such as ${join(out, 'www')}.`,
    )
  }
  if (existsSync(out) && readdirSync(out).length && !earlierBuild(out, kind)) {
    throw new UserError(`${out} is not empty, and holds no earlier ${kind}. Give --out a new or empty folder.`)
  }
}

/** Writes an image, and its licence notices beside the folder. It replaces only what an earlier build wrote. */
export function writeFirmware(
  firmware: Pick<GzippedFirmware, 'files' | 'gzipped' | 'modules'>,
  out: string,
  { gzip = false, kind = 'build' }: { gzip?: boolean; kind?: Kind } = {},
): string {
  checkOutput(out, kind)
  const notices = `${resolve(out)}.licences.txt`
  const stale = (earlierBuild(out, kind) ?? []).map((path) => resolve(out, path))
  const files = [...firmware.files].flatMap(([name, content]) => {
    const file = { path: join(out, name), content }
    // A device's own menu file replaces ours, and a stale copy would then win.
    const copy = gzip && name !== 'menu_conf.json' && firmware.gzipped.get(name)
    return copy ? [file, { path: `${file.path}.gz`, content: copy }] : [file]
  })
  replaceOwnFiles({
    files: [...files, { path: notices, content: licenceNotices(firmware) }],
    stale,
    record: `${resolve(out)}.sha256`,
    // A menu file bears no mark of ours, so it never passes by its looks.
    looksOwn: (path, content) =>
      path === notices ? OWN_NOTICE.test(`${content}`) : stale.includes(path) && !path.endsWith('menu_conf.json.gz'),
  })
  return notices
}
