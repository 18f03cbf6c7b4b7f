import { type Bindings, command, upload } from '../../backends/webapi/binding'
import { decodeFields, flag, text } from '../../backends/webapi/codecs'
import { get, payloadOf, post } from '../../backends/webapi/operation'
import { DeviceError } from '../../device/device-error'
import type { LocalUpgrade, RemoteUpgrade, UpgradeOffer, UpgradeOptions } from './model'

const keepSettings = flag('keep')
// The router checks or fetches a whole image before it answers.
const timeoutMs = 120_000

const check = get('online_upgrade_check', 'assumed', { timeoutMs: 60_000 })

export const bindings: Bindings = {
  localUpgrade: upload<LocalUpgrade>(
    post('sysupgrade_upload_file', 'assumed', { timeoutMs: 60_000, refusals: { '*': ['file', 'refusedFile'] } }),
    post('sysupgrade_execute', 'assumed', { timeoutMs, refusals: { '*': ['file', 'refusedFile'] } }),
    { keepSettings },
  ),

  remoteUpgrade: command<RemoteUpgrade>(
    post('url_upgrade', 'assumed', {
      timeoutMs,
      refusals: { '-7': ['url', 'download'], '-9': ['url', 'refusedFile'] },
    }),
    { url: text('url'), name: text('name'), keepSettings },
  ),

  checkForUpgrade: command<void, UpgradeOffer>(check, undefined, (reply) => {
    const fields = { latestVersion: text('latest_version'), available: flag('upgrade_available') }
    const { latestVersion, available } = decodeFields<UpgradeOffer>(fields, payloadOf(reply), true)
    // Without this field, "already the latest" would be a guess.
    if (available === undefined) throw new DeviceError('unsupported', { operation: check.name })
    return { latestVersion, available }
  }),

  onlineUpgrade: command<UpgradeOptions>(post('online_upgrade_apply', 'assumed', { timeoutMs }), {
    keepSettings,
  }),
}
