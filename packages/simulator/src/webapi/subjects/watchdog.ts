import { slot } from '../../router'
import { among, between, bit, hostName, orEmpty } from '../checks'
import { GET, type Operations, POST, saving } from '../operation'

const watchdog = slot('watchdog', () => ({
  mobile_priority: '1',
  detect_host1: '192.0.2.53',
  detect_host2: '198.51.100.53',
  detect_itv: '60',
  action: 'none',
}))

export const watchdogOperations: Operations = {
  get_netwatchdog: GET((router) => {
    const { mobile_priority, ...checks } = router.stored(watchdog)
    return { data: router.profile === 'no-modem' ? checks : { mobile_priority, ...checks } }
  }),
  set_netwatchdog: POST(
    saving(watchdog, {
      mobile_priority: bit,
      detect_host1: orEmpty(hostName),
      detect_host2: orEmpty(hostName),
      detect_itv: between(30),
      action: among('none', 'netrestart', 'sysrestart'),
    }),
  ),
}
