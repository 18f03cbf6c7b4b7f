import type { DeviceError } from '../../device/device-error'
import { useMessages } from '../../i18n/use-messages'
import { messages } from './messages/en'

/** Words the refusals that an owner can do something about. */
export function useRefusal(): (error: DeviceError) => string | undefined {
  const t = useMessages(messages)
  return ({ code }) => {
    // The last wrong PIN is answered with the demand for the PUK.
    if (code === 'IncorrectPassword' || code === 'SimPuk') return t.wrongCode()
    if (code === 'TriesChanged') return t.triesChanged()
    return code === 'Busy' ? t.testing() : undefined
  }
}
