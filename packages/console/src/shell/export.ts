import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Config, exportConfig } from '@router/console-kit/config'
import { isTaken } from '../own-files'
import { UserError } from '../user-error'
import { findResource, loadKnown } from './resources'
import type { RouterEntry } from './router-entry'
import { EXIT, type RouterOptions, targetOf, withSession } from './session'
import type { Terminal } from './terminal'

export interface ExportOptions extends RouterOptions {
  out?: string
  only?: string[]
  secrets?: boolean
  force?: boolean
}

const OWNER_ONLY = 0o600

const fileNameOf = (name: string) =>
  `${name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-').replace(/^[.-]+/, '') || 'router'}.json`

/** Where each router's config goes, by its name. Whatever is in the way is found before any router is asked. */
function filesFor(
  entries: readonly RouterEntry[],
  out: string,
  { routers, force }: ExportOptions,
): Map<string, string> {
  const files = new Map(entries.map(({ name }) => [name, routers ? join(out, fileNameOf(name)) : out]))
  // Some file systems ignore case.
  const owners = new Map<string, string>()
  for (const [name, file] of files) {
    const rival = owners.get(file.toLowerCase())
    if (rival) throw new UserError(`"${rival}" and "${name}" would both be written to ${file}. Rename one.`)
    owners.set(file.toLowerCase(), name)
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
      throw new UserError(`${file} is a folder. Name a file.`)
    if (!force && isTaken(file)) throw new UserError(`${file} exists. Give --out another name, or add --force.`)
  }
  return files
}

function write(file: string, config: Config, { secrets, force }: ExportOptions): void {
  mkdirSync(dirname(file), { recursive: true })
  // A file that is written over keeps its mode.
  if (force && statSync(file, { throwIfNoEntry: false })?.isFile()) rmSync(file)
  writeFileSync(file, `${JSON.stringify(config, null, 2)}\n`, { flag: 'wx', mode: secrets ? OWNER_ONLY : undefined })
}

/** Prints a router's config, or writes one file for each router. */
export async function exportSettings(
  words: readonly string[],
  options: ExportOptions,
  terminal: Terminal,
): Promise<number> {
  const { entries, rest } = targetOf(words, options)
  const { out, only, secrets } = options
  if (rest.length) throw new UserError('export takes only a URL. Name its file with --out.')
  if (secrets && !out) throw new UserError('Secrets are never printed. Add --out to write them to a file.')
  if (options.routers && !out && !options.json)
    throw new UserError('With --routers, add --out and a folder, or --json.')
  const known = await loadKnown()
  const reading = only?.find((id) => findResource(known, id).kind === 'reading')
  if (reading) throw new UserError(`${reading} is no setting. Use get to read it.`)
  const files = out ? filesFor(entries, out, options) : undefined

  return withSession(entries, { options, known, terminal }, async (session) => {
    // What a pack has not described may belong to one unit, so it is exported only by name.
    const resources = only ? known.resources : known.described
    const configs = session.visit((device) => exportConfig(device, { resources, only, secrets }))
    for await (const { site, value: config } of configs) {
      const file = files?.get(site.name)
      if (file) write(file, config, options)
      session.report(site, file ? { file } : { config }, file ? `Wrote ${file}` : JSON.stringify(config, null, 2))
    }
    return EXIT.done
  })
}
