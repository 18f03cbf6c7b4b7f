import { type Bindings, command, upload } from '../../backends/webapi/binding'
import { flag } from '../../backends/webapi/codecs'
import { get, post } from '../../backends/webapi/operation'
import { DeviceError } from '../../device/device-error'
import type { BackupRestore } from './model'

const timeoutMs = 60_000
const archive = get('sysupgrade_backup', 'assumed', { timeoutMs, download: true })

export const bindings: Bindings = {
  createBackup: command<void, Blob>(archive, undefined, ({ data }) => {
    // A success without an archive must not be saved as a backup.
    if (data instanceof Blob) return data
    throw new DeviceError('malformed', { operation: archive.name })
  }),

  restoreBackup: upload<BackupRestore>(
    post('sysupgrade_backup_upload', 'assumed', { timeoutMs, refusals: { '*': ['file', 'refusedFile'] } }),
    post('sysupgrade_backup_execute', 'assumed', { timeoutMs, refusals: { '*': ['file', 'refusedFile'] } }),
    { keepSettings: flag('keep') },
  ),
}
