import { download } from '../../backends/openwrt/cgi-io'
import { command, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { refusal, SYSUPGRADE, uploadChecked } from '../../backends/openwrt/subjects/archives'
import { DeviceError } from '../../device/device-error'
import type { BackupRestore } from './model'

const BACKUP = '/tmp/backup.tar.gz'

export const bindings: Subjects = {
  createBackup: command<void, Blob>(download),

  restoreBackup: command<BackupRestore>(async (router, { file, keepSettings }) => {
    // The archive is unpacked over what is there.
    if (!keepSettings) unsupported('restoreBackup.keepSettings')
    await uploadChecked(router, BACKUP, file, async () => {
      const { code, stdout = '' } = await router.run('/bin/tar', '-tzf', BACKUP)
      // Any archive would be unpacked at the root.
      if (code || !/^(\.?\/)?etc\/config\//m.test(stdout)) throw refusal('tar', `${code || 'etc/config'}`)
    })
    const { code } = await router.run(SYSUPGRADE, '--restore-backup', BACKUP).catch((error: DeviceError) => {
      // No restart has been asked for, so there is none to wait for.
      throw error.kind === 'unreachable' ? new DeviceError('interrupted', error) : error
    })
    if (code) throw new DeviceError('rejected', { operation: 'sysupgrade', code: `${code}` })
    await router.send(['system', 'reboot'])
  }),
}
