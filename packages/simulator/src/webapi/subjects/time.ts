import { slot } from '../../router'
import { between, bit, hostName, orEmpty } from '../checks'
import { accept, BAD_VALUE, type Check, GET, type Operations, POST, refuse, saving } from '../operation'
import { writeLog } from './log'
import { timeSettings } from './time-settings'

const schedule = slot('autoreboot', () => ({ enabled: '0', hour: '3', minute: '30', weekdays: '0,1,2,3,4,5,6' }))

const posixZone: Check = (value) => /^([a-z]{3,}|<[^>]+>)([+-]?\d[\w<>+\-:,./]*)?$/i.test(value)
const weekdays: Check = (value) => value.split(',').every(between(0, 6))

export const timeOperations: Operations = {
  get_ntp: GET((router) => ({
    ...router.stored(timeSettings),
    timezone_list: ['UTC0', 'CET-1CEST,M3.5.0,M10.5.0/3', 'CST-8'],
  })),
  set_ntp: POST((router, fields) => {
    const stored = router.stored(timeSettings)
    const next = {
      ...stored,
      ...accept<typeof stored>(fields, {
        enable_ntp_client: bit,
        enable_ntp_server: bit,
        server_primary: orEmpty(hostName),
        server_secondary: orEmpty(hostName),
        timezone: posixZone,
      }),
    }
    if (next.enable_ntp_client === '1' && !next.server_primary) refuse(BAD_VALUE, 'the client needs a server')
    Object.assign(stored, next)
    writeLog(router, 'sys', 'time settings changed')
  }),
  getAutoreboot: GET((router) => router.stored(schedule)),
  setAutoreboot: POST(saving(schedule, { enabled: bit, hour: between(0, 23), minute: between(0, 59), weekdays })),
}
