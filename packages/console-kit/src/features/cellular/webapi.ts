import type { Bindings } from '../../backends/webapi/binding'
import { choice, codec, flag, list, text } from '../../backends/webapi/codecs'
import { settings } from '../../backends/webapi/editable'
import { get, post } from '../../backends/webapi/operation'
import { withoutEcho } from '../../backends/webapi/without-echo'
import type { CellularConnection, ModemIdentity } from './model'

const MODULES = { 1: '4gwan', 2: '4gwan1' }
const SIMS = { 1: 'SIM1', 2: 'SIM2' }
const firstModule = { fixed: { module_section: MODULES[1] }, inQuery: ['module_section'] }

const setImei = post('set_imei', 'assumed')

const identity = settings<ModemIdentity>({
  read: get('get_imei'),
  write: setImei,
  fields: { imei: codec('imei', (value) => (value === 'NOT GET' ? '' : value)) },
})

const modemIdentity: typeof identity = {
  ...identity,
  connect: (call) => ({
    ...identity.connect(call),
    // This writes to the module's own memory, so only a new IMEI is ever sent.
    write: async (context, { value, changed }) => changed.length && call(context, setImei, { set_imei: value.imei }),
  }),
}

export const bindings: Bindings = {
  // Sending a stored PIN again could use up the SIM's tries.
  cellularConnection: withoutEcho(
    ['pin'],
    settings<CellularConnection>({
      read: get('get_4g', 'reported', firstModule),
      write: post('set_4g', 'assumed', { ...firstModule, once: true }),
      fields: {
        cellularFirst: flag('mobile_priority'),
        dialMethod: choice('dial_method', { ppp: 'PPP', gobinet: 'GobiNet', 'usb-dhcp': 'USB_DHCP', qmi: 'QMI' }),
        autoApn: flag('auth_apn'),
        country: text('country'),
        carrier: text('isp'),
        apn: text('apn'),
        dialNumber: text('dialnumber'),
        pin: text('pin'),
        username: text('username'),
        password: text('password'),
        preferredModule: choice('module_first', MODULES),
        preferredSim: choice('sim_set', SIMS),
        autoSwitchSim: flag('switch_sim_enabled'),
      },
      choices: {
        preferredModule: list(choice('module_section_list', MODULES)),
        preferredSim: list(choice('sim_list', SIMS)),
      },
    }),
  ),

  modemIdentity,
}
