import { GET, type Operations } from '../operation'
import { lan } from './lan'
import { onlineTerminals } from './terminals'
import { timeSettings } from './time-settings'
import { wave } from './traffic'

export const systemOperations: Operations = {
  get_web_msg: {
    ...GET((router) => ({
      data: {
        authcode: '1',
        board: router.profile === 'no-modem' ? 'VR-300' : 'VR-500 5G',
        sysversion: router.version,
        ipaddr: router.stored(lan).ipaddr,
        macaddr: router.stored(lan).macaddr,
        mode: 'route',
        systime: `${Math.floor(router.clock.now() / 1000)}`,
        uptime: `${router.uptimeSeconds}`,
        timezone: router.stored(timeSettings).timezone,
      },
    })),
    open: true,
  },
  get_system_status: GET((router) => ({
    uptime: `${router.uptimeSeconds}`,
    load_avg: [60, 300, 900].map((period) => (0.2 + 0.3 * wave(router, period)).toFixed(2)).join(' '),
    cpu_usage: `${Math.round(8 + 22 * wave(router, 23))}`,
    memory_usage: `${Math.round(41 + 4 * wave(router, 170))}`,
    online_user_num: `${onlineTerminals(router).length}`,
  })),
  reboot: GET((router) => router.goDown('reboot')),
  reset: GET((router) =>
    router.goDown('reset', () => {
      router.config = {}
    }),
  ),
}
