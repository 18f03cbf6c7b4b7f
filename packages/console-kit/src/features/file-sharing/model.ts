import { parseHost } from '../../model/parsers/host'
import { parseAbsolutePath } from '../../model/parsers/path'
import { parseRequiredText, parseSecret } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Settings } from '../../model/resource'

/** The Samba server. */
export interface FileSharing {
  /** Unlike every other switch, `true` turns the service off. */
  disabled: boolean
  server: string
  username: string
  password: string
  directory: string
}

/** The root holds the router's own files, passwords included. */
function parseFolder(input: unknown): string {
  const path = parseAbsolutePath(input)
  return /^[/.]*$/.test(path) || path.split('/').includes('..') ? refuse('notOnDisk') : path
}

/** File sharing and its account. */
export const fileSharing: Settings<FileSharing> = {
  kind: 'settings',
  id: 'fileSharing',
  secrets: ['password'],
  rules: () => ({
    server: parseHost,
    username: parseRequiredText,
    password: parseSecret,
    directory: parseFolder,
  }),
}
