import type { SystemInfo, SystemStatus } from '../../../model/system'
import { command, reading } from '../binding'
import { address, choice, flag, list, mac, numeric, text } from '../codecs'
import { get } from '../operation'

export const systemInfo = reading<SystemInfo>(get('get_web_msg', 'spec'), {
  model: text('board'),
  firmwareVersion: text('sysversion'),
  address: address('ipaddr'),
  mac: mac('macaddr'),
  workMode: choice('mode', { router: 'route|router', 'access-point': 'ap' }),
  timeZone: text('timezone'),
  clockEpochSeconds: numeric('systime'),
  uptimeSeconds: numeric('uptime'),
  authorized: flag('authcode'),
})

export const systemStatus = reading<SystemStatus>(get('get_system_status', 'spec'), {
  cpuPercent: numeric('cpu_usage'),
  memoryPercent: numeric('memory_usage'),
  loadAverage: list(numeric('load_avg')),
  terminalCount: numeric('online_user_num'),
  uptimeSeconds: numeric('uptime'),
})

export const reboot = command(get('reboot', 'spec'))

export const factoryReset = command(get('reset', 'spec'))
