import type { Bindings } from '../../backends/webapi/binding'
import { flag, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post, type WireFields } from '../../backends/webapi/operation'
import type { FileSharing } from './model'

const disabled = flag('any_samba_disabled')
const saveSwitch = post('set_samba_status', 'assumed')

const account = settings<FileSharing>({
  read: get('get_samba_info'),
  write: post('set_samba_info', 'assumed'),
  fields: {
    disabled,
    server: text('smb_addr'),
    username: text('smb_username'),
    password: text('smb_passwd'),
    directory: text('smb_path'),
  },
})

/** One read, but the switch has a save of its own. */
const fileSharing: typeof account = {
  ...account,
  parts: [saveSwitch],
  connect(call, secrets) {
    const driver = account.connect(call, secrets)
    return {
      ...driver,
      async write(context, change) {
        const { value, changed, current } = change
        // The account goes first, so that sharing never starts under a password that is being replaced.
        if (changed.join() !== 'disabled') await driver.write(context, change)
        if (!changed.includes('disabled')) return
        const read = (current.revision as WireFields).any_samba_disabled
        await call(context, saveSwitch, { any_samba_disabled: disabled.encode?.(!!value.disabled, read) })
      },
    }
  },
}

export const bindings: Bindings = {
  fileSharing,
}
