import { LONG_TIMEOUT_MS } from '../../backends/openwrt/rpc'
import { command, type Subjects } from '../../backends/openwrt/subject'
import { refusal, SYSUPGRADE, uploadChecked } from '../../backends/openwrt/subjects/archives'
import { DeviceError } from '../../device/device-error'
import type { LocalUpgrade } from './model'

const FIRMWARE = '/tmp/firmware.bin'
interface Verdict {
  valid: boolean
  allow_backup: boolean
}

export const bindings: Subjects = {
  localUpgrade: command<LocalUpgrade>(async (router, { file, keepSettings }) => {
    await uploadChecked(router, FIRMWARE, file, async () => {
      const { valid, allow_backup } = await router.send<Verdict>(
        ['system', 'validate_firmware_image', { path: FIRMWARE }],
        { timeoutMs: LONG_TIMEOUT_MS },
      )
      const operation = 'system.validate_firmware_image'
      if (!valid) throw refusal(operation, 'invalid')
      if (keepSettings && allow_backup === false)
        throw refusal(operation, 'allow_backup=false', { keepSettings: { code: 'cannotKeep' } })
    })
    const { code, stdout, stderr } = await router.run(SYSUPGRADE, ...(keepSettings ? [] : ['-n']), FIRMWARE)
    // Once the upgrade has begun, the script loses the bus and may end with any code.
    if (code && !/Commencing upgrade/.test(`${stdout}${stderr}`))
      throw new DeviceError('rejected', { operation: 'sysupgrade', code: `${code}` })
  }),
}
