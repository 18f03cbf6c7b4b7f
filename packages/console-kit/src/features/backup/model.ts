import { MAX_BACKUP_MIB, parseFile } from '../../model/parsers/file'
import type { Command } from '../../model/resource'

/** Gives an archive of all settings, passwords included. */
export const createBackup: Command<void, Blob> = { kind: 'command', id: 'createBackup', harmless: true }

/** The input of `restoreBackup`. */
export interface BackupRestore {
  file: File | null
  /** Settings that the backup lacks stay as they are, instead of going back to the factory's. */
  keepSettings: boolean
}

/** Uploads a backup, applies it and restarts. */
export const restoreBackup: Command<BackupRestore> = {
  kind: 'command',
  id: 'restoreBackup',
  restart: 'restore',
  blank: { file: null, keepSettings: true },
  rules: () => ({ file: (input) => parseFile(input, { maxMiB: MAX_BACKUP_MIB }) }),
}
