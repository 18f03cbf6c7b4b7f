import { type Router, slot } from '../../router'
import { GET, type Operation, type Operations, unknownOperation } from '../operation'
import { DOWNSTREAM, trafficOf, UPSTREAM, wave } from './traffic'

/** The modem's surroundings. Tests change them to take the router offline. */
export const reception = slot('reception', () => ({ sim: true, signal: true }))

export const isModemOnline = (router: Router): boolean =>
  router.profile !== 'no-modem' && router.volatile(reception).sim && router.volatile(reception).signal

/** A router without a modem does not know the modem's operations. */
export const withModem =
  (handle: Operation['handle']): Operation['handle'] =>
  (router, fields) =>
    router.profile === 'no-modem' ? unknownOperation() : handle(router, fields)

export const cellularOperations: Operations = {
  get_module_signal: GET(
    withModem((router) => {
      const online = isModemOnline(router)
      return {
        data: [
          {
            operator: online ? 'Example Mobile' : '',
            model: 'VM-520',
            imei: '001010123456780',
            iccid: router.volatile(reception).sim ? '8900101000000000017' : '',
            signal: online ? `${Math.round(-76 + 8 * wave(router, 37))}` : '',
            module_sim: 'SIM1',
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
            macaddr: '02:5e:10:00:00:05',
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
