import { refuse } from '../problem'

/** The largest backup that is uploaded or downloaded. */
export const MAX_BACKUP_MIB = 32

/** What an upload accepts. */
export interface FileLimits {
  /** Extensions with their dot. Without them, any name is fine. */
  readonly types?: readonly string[]
  readonly maxMiB: number
}

/** A chosen file that is not empty, not too large and of an accepted type. */
export function parseFile(input: unknown, { types, maxMiB }: FileLimits): File {
  const file = (input as File | null) || refuse('noFile')
  if (types && !types.some((type) => file.name?.toLowerCase().endsWith(type.toLowerCase()))) {
    refuse('fileType', { types: types.join(', ') })
  }
  if (!file.size) refuse('emptyFile')
  return file.size > maxMiB * 2 ** 20 ? refuse('fileSize', { max: maxMiB }) : file
}
