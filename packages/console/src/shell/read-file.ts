import { readFileSync, statSync } from 'node:fs'
import { UserError } from '../user-error'

export function readBytes(file: string): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new UserError(`${file} does not exist.`)
  if (stats.isDirectory()) throw new UserError(`${file} is a folder. Name a file.`)
  return readFileSync(file)
}
