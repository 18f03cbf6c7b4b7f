import { merge as mergeRights } from '../../manifest/grants'
import type { FeatureBindings } from '../../stock/feature-bindings'
import managerFeature from '../modem-manager/feature'
import signalFeature from '../modem-signal/feature'
import { bindings as signalOnOpenwrt } from '../modem-signal/openwrt'
import { bindings as signalOnWebapi } from '../modem-signal/webapi'
import feature from './feature'
import { bindings as onOpenwrt } from './openwrt'
import { bindings as onWebapi } from './webapi'

export { type CellQuality, gradeOf, type ModemReception, modemReception } from '../modem-signal/model'
export {
  type ModemChoice,
  type ModemDetails,
  type ModemNetwork,
  modemDetails,
  modemPriority,
  type SimCode,
  scanOperators,
  secondCellularConnection,
  sendSimCode,
  setModemNetwork,
  switchSim,
  watchReception,
} from './model'

/**
 * The modem page, for a back end's `features`.
 *
 * @example
 * const device = createDevice({ backend: openwrt({ url: '/', features: [modemFeature] }) })
 */
export const modemFeature: FeatureBindings = {
  webapi: { ...signalOnWebapi, ...onWebapi },
  openwrt: { ...signalOnOpenwrt, ...onOpenwrt },
  rpcd: {
    ...feature.rpcd,
    read: mergeRights([signalFeature.rpcd?.read, managerFeature.rpcd?.read]),
  },
}
