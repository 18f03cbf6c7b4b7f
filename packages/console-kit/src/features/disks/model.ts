import { parseText } from '../../model/parsers/text'
import { refuse } from '../../model/problem'
import type { Command, Evidence, Reading } from '../../model/resource'

/** A partition of a disk or card. */
export interface Disk {
  /** What the commands call it. Without a name, it can only be looked at. */
  name?: string
  fileSystem?: string
  totalBytes?: number
  usedBytes?: number
  freeBytes?: number
  usedPercent?: number
  mounted?: boolean
  mountPoint?: string
}

/** The disks that are plugged in. */
export const disks: Reading<Disk[]> = { kind: 'reading', id: 'disks', pollMs: 10_000 }

/** The input of every disk command. */
export interface DiskSelection {
  /** A `name` from `disks`. */
  disk: string
}

/** The result of `testDisk`. */
export interface DiskSpeed {
  readBytesPerSecond?: number
  writeBytesPerSecond?: number
}

const onDisk = {
  kind: 'command',
  blank: { disk: '' },
  rules: () => ({ disk: (input: unknown) => parseText(input) || refuse('noDisk') }),
} as const

const mounting = (wanted: boolean): Omit<Command<DiskSelection>, 'id'> => ({
  ...onDisk,
  shownBy: disks,
  isDone({ disk }, shown: Disk[]) {
    const mounted = shown.find(({ name }) => name === disk)?.mounted
    return mounted === undefined ? mounted : mounted === wanted
  },
})

// A file system without files still takes some of its disk.
const EMPTY_PERCENT = 5

/** Erases a disk. */
export const formatDisk: Command<DiskSelection> = {
  id: 'formatDisk',
  ...onDisk,
  shownBy: disks,
  isDone({ disk }, shown: Disk[], { before }: Evidence<Disk[]>) {
    const [now = {}, then = {}] = [shown, before].map((list) => list.find(({ name }) => name === disk))
    const hasNewFileSystem = now.fileSystem && now.fileSystem !== then.fileSystem
    const hasShrunk = (now.usedBytes ?? Infinity) < (then.usedBytes ?? 0)
    const hasFiles = (now.usedPercent ?? 0) > EMPTY_PERCENT
    if (hasNewFileSystem || (hasShrunk && !hasFiles)) return true
    // A disk that is empty or not mounted looks the same before and after, and any disk shrinks when a file is deleted.
    return hasFiles && !hasShrunk ? false : undefined
  },
}

/** Makes a disk's files available. */
export const mountDisk: Command<DiskSelection> = { id: 'mountDisk', ...mounting(true) }

/** Makes a disk safe to unplug. */
export const unmountDisk: Command<DiskSelection> = { id: 'unmountDisk', ...mounting(false) }

/** Measures a mounted disk. It writes a temporary file, so it is not harmless. */
export const testDisk: Command<DiskSelection, DiskSpeed> = { id: 'testDisk', ...onDisk }
