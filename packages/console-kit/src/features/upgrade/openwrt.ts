import { download, upload } from '../../backends/openwrt/cgi-io'
import { LONG_TIMEOUT_MS } from '../../backends/openwrt/rpc'
import { command, type Router, type Subjects, unsupported } from '../../backends/openwrt/subject'
import { DeviceError } from '../../device/device-error'
import type { Problems } from '../../model/problem'
import type { BackupRestore } from '../backup/model'
import type { LocalUpgrade } from './model'

const FIRMWARE = '/tmp/firmware.bin'
const BACKUP = '/tmp/backup.tar.gz'
const SYSUPGRADE = '/sbin/sysupgrade'

interface Verdict {
  valid: boolean
  allow_backup: boolean
}

const refusal = (operation: string, code: string, problems: Problems = { file: { code: 'refusedFile' } }) =>
  new DeviceError('rejected', { operation, code, problems })

/** Uploads a file for `check` to judge. Uploads lie in memory, so one that is not used is removed. */
async function uploadChecked(router: Router, path: string, file: File | null, check: () => Promise<void>) {
  try {
    await upload(router, path, file as File)
    await check()
    // An upload takes long enough for another page to begin a change.
    await router.hold()
    router.context.signal?.throwIfAborted()
  } catch (error) {
    router.ubus.send(router.context, [['file', 'remove', { path }]]).catch(() => {})
    throw error
  }
  router.context.progress({ phase: 'apply' })
}

export const archives: Subjects = {
  localUpgrade: command<LocalUpgrade>(async (router, { file, keepSettings }) => {
    await uploadChecked(router, FIRMWARE, file, async () => {
      const { valid, allow_backup } = await router.send<Verdict>(
        ['system', 'validate_firmware_image', { path: FIRMWARE }],
        { timeoutMs: LONG_TIMEOUT_MS },
      )
      const operation = 'system.validate_firmware_image'
      if (!valid) throw refusal(operation, 'valid')
      if (keepSettings && allow_backup === false)
        throw refusal(operation, 'allow_backup', { keepSettings: { code: 'cannotKeep' } })
    })
    const { code, stdout, stderr } = await router.run(SYSUPGRADE, ...(keepSettings ? [] : ['-n']), FIRMWARE)
    // Once the upgrade has begun, the script loses the bus and may end with any code.
    if (code && !/Commencing upgrade/.test(`${stdout}${stderr}`))
      throw new DeviceError('rejected', { operation: 'sysupgrade', code: `${code}` })
  }),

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
