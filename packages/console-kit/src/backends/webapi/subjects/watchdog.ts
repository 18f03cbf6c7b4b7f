import type { Watchdog } from '../../../model/watchdog'
import { choice, flag, numeric, text } from '../codecs'
import { settings } from '../editable'
import { get, post } from '../operation'

export const watchdog = settings<Watchdog>({
  read: get('get_netwatchdog'),
  write: post('set_netwatchdog', 'assumed'),
  fields: {
    preferCellular: flag('mobile_priority'),
    primaryHost: text('detect_host1'),
    secondaryHost: text('detect_host2'),
    intervalSeconds: numeric('detect_itv'),
    action: choice('action', { none: 'none|', 'restart-network': 'netrestart', reboot: 'sysrestart' }),
  },
})
