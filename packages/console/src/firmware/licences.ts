import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../paths'
import type { Firmware } from './compile-firmware'

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : 'The package ships no licence text.'
  return `${name} ${version} (${license})\n\n${text}\n`
}

/** The licences of every package whose code is in an image. */
export function licenceNotices({ modules }: Pick<Firmware, 'modules'>): string {
  const folders = [...modules].flatMap(
    ([id, code]) =>
      (code.trim() && /^(.*\/node_modules\/(?!@router\/|router-console)(@[^/]+\/)?[^/]+)/.exec(id)?.[1]) || [],
  )
  const notices = [...new Set([packageRoot('@router/console'), ...folders])].map(noticeOf)
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`)
}
