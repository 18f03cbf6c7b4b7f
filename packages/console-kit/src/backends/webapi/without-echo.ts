import type { SettingsDriver } from '../../device/backend'
import type { Binding } from './binding'
import type { WireFields } from './operation'

/** Settings whose save does not send back these wire fields of the read. One that the user changed is still sent. */
export const withoutEcho = <Value>(
  names: readonly string[],
  binding: Binding<SettingsDriver<Value>>,
): Binding<SettingsDriver<Value>> => ({
  ...binding,
  connect(call, secrets) {
    const driver = binding.connect(call, secrets)
    return {
      ...driver,
      async read(context) {
        const snapshot = await driver.read(context)
        for (const name of names) delete (snapshot.revision as WireFields)[name]
        return snapshot
      },
    }
  },
})
