import { lineOf } from '../../line'
import { type Router, slot } from '../../router'
import { among, anyText, bit } from '../checks'
import {
  BAD_VALUE,
  type Fields,
  GET,
  type Operation,
  type Operations,
  POST,
  refuse,
  saving,
  unknownOperation,
} from '../operation'
import { DOWNSTREAM, trafficOf, UPSTREAM, wave } from './traffic'

const MODULE = '4gwan'
const ICCIDS: Record<string, string> = { SIM1: '8900101000000000017', SIM2: '8900101000000000025' }

export const cellular = slot('cellular', () => ({
  mobile_priority: '1',
  dial_method: 'QMI',
  auth_apn: '1',
  country: '',
  isp: '',
  apn: 'internet',
  dialnumber: '*99#',
  pin: '',
  username: '',
  password: '',
  module_first: MODULE,
  sim_set: 'SIM1',
  switch_sim_enabled: '0',
}))

const identity = slot('identity', (unit) => ({ imei: unit.imei('001010123456780') }))

const isRegistered = (router: Router): boolean =>
  router.profile !== 'no-modem' && lineOf(router).sim && !!lineOf(router).signal

export const isModemOnline = (router: Router): boolean => isRegistered(router) && lineOf(router).lease

/** A router without a modem does not know the modem's operations. */
const withModem =
  (handle: Operation['handle']): Operation['handle'] =>
  (router, fields) =>
    router.profile === 'no-modem' ? unknownOperation() : handle(router, fields)

function checkModule({ module_section = MODULE }: Fields): void {
  if (module_section !== MODULE) refuse(BAD_VALUE, 'no such module')
}

const saveCellular = saving(cellular, {
  mobile_priority: bit,
  dial_method: among('PPP', 'GobiNet', 'USB_DHCP', 'QMI'),
  auth_apn: bit,
  country: (value) => /^([A-Z]{2})?$/.test(value),
  isp: anyText,
  apn: (value) => /^[\w.-]{0,100}$/.test(value),
  dialnumber: (value) => /^[\d*#+]*$/.test(value),
  pin: (value) => value === '' || /^\d{4,8}$/.test(value),
  username: anyText,
  password: anyText,
  module_first: among(MODULE),
  sim_set: among(...Object.keys(ICCIDS)),
  switch_sim_enabled: bit,
})

/** Each digit, doubled and reduced to the sum of its digits. */
const DOUBLED = '0246813579'

function isImei(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{15}$/.test(value)) return false
  let sum = 0
  for (const [index, digit] of [...value].entries()) sum += Number(index % 2 ? DOUBLED[Number(digit)] : digit)
  return sum % 10 === 0
}

export const cellularOperations: Operations = {
  get_4g: GET(
    withModem((router, fields) => {
      checkModule(fields)
      const settings = router.stored(cellular)
      return {
        data: {
          ...settings,
          SIMX: settings.sim_set,
          band: 'auto',
          band_list: ['B3', 'B20', 'n78'],
          select_band_list: [],
        },
        module_section_list: [MODULE],
        sim_list: Object.keys(ICCIDS),
      }
    }),
  ),
  set_4g: POST(
    withModem((router, fields) => {
      checkModule(fields)
      return saveCellular(router, fields)
    }),
  ),
  get_imei: GET(withModem((router) => ({ imei: router.stored(identity).imei, set_imei: '' }))),
  set_imei: POST(
    withModem((router, { set_imei }) => {
      router.stored(identity).imei = isImei(set_imei) ? set_imei : refuse(BAD_VALUE, 'bad value for set_imei')
    }),
  ),
  get_module_signal: GET(
    withModem((router) => {
      const online = isRegistered(router)
      const usualDbm = lineOf(router).signal === 'weak' ? -110 : -76
      const { sim_set } = router.stored(cellular)
      return {
        data: [
          {
            operator: online ? 'Example Mobile' : '',
            model: 'VM-520',
            imei: router.stored(identity).imei,
            iccid: lineOf(router).sim ? ICCIDS[sim_set] : '',
            signal: online ? `${Math.round(usualDbm + 8 * wave(router, 37))}` : '',
            module_sim: sim_set,
            net_type: online ? '5G' : '',
          },
        ],
      }
    }),
  ),
  get_module_status: GET(
    withModem((router) => {
      const { rxall, txall } = trafficOf(router, DOWNSTREAM, UPSTREAM)
      const host = isModemOnline(router) ? '100.72.18.5' : '0.0.0.0'
      return {
        data: [
          {
            ifname: 'wwan0',
            host,
            macaddr: `02:5e:10:${router.unit.macBytes}:05`,
            rxall,
            txall,
            uptime: `${router.uptimeSeconds}`,
            ipv6: [],
          },
        ],
      }
    }),
  ),
}
