import { slot } from '../../router'
import { among, between, bit, hostName, orEmpty } from '../checks'
import { accept, GET, type Operations, POST } from '../operation'
import { cellular } from './cellular'

const watchdog = slot('watchdog', () => ({
  detect_host1: '192.0.2.53',
  detect_host2: '198.51.100.53',
  detect_itv: '60',
  action: 'none',
}))

// `mobile_priority` is the cellular form's switch, shown a second time.
export const watchdogOperations: Operations = {
  get_netwatchdog: GET((router) => {
    const { mobile_priority } = router.stored(cellular)
    return { data: { ...router.stored(watchdog), ...(router.profile !== 'no-modem' && { mobile_priority }) } }
  }),
  set_netwatchdog: POST((router, fields) => {
    const priority = accept(fields, { mobile_priority: bit })
    const checks = accept(fields, {
      detect_host1: orEmpty(hostName),
      detect_host2: orEmpty(hostName),
      detect_itv: between(30),
      action: among('none', 'netrestart', 'sysrestart'),
    })
    Object.assign(router.stored(cellular), priority)
    Object.assign(router.stored(watchdog), checks)
  }),
}
