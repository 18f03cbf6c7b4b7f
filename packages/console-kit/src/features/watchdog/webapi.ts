import type { Bindings } from '../../backends/webapi/binding'
import { choice, flag, numeric, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import type { Watchdog } from './model'

export const bindings: Bindings = {
  watchdog: settings<Watchdog>({
    read: get('get_netwatchdog'),
    write: post('set_netwatchdog', 'assumed'),
    fields: {
      preferCellular: flag('mobile_priority'),
      primaryHost: text('detect_host1'),
      secondaryHost: text('detect_host2'),
      intervalSeconds: numeric('detect_itv'),
      action: choice('action', { none: 'none|', 'restart-network': 'netrestart', reboot: 'sysrestart' }),
    },
  }),
}
