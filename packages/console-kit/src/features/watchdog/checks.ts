import { type Check, defineCheck } from '../../model/check'
import { watchdog } from './model'

export const checks: Check[] = [
  defineCheck(watchdog, {
    judge({ action, primaryHost = '', secondaryHost = '' }, { stored }) {
      const hosts = [...new Set([primaryHost, secondaryHost])].filter(Boolean)
      // A name without a dot is most likely a slip, and answers nowhere on the internet.
      const hasSpare = hosts.filter((host) => /[.:]/.test(host)).length > 1
      return [stored && action === 'reboot' && !hasSpare && { code: 'rebootLoop', subject: hosts.join(', ') }]
    },
  }),
]
