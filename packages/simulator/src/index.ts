export { createSimulator, type Simulator, type SimulatorOptions } from './create-simulator'
export type { Faults } from './faults'
export type { UplinkState } from './line'
export { OPENWRT_CONFIGURATIONS, type OpenwrtConfiguration } from './openwrt/configurations/all'
export {
  createOpenwrtSimulator,
  type OpenwrtSimulator,
  type OpenwrtSimulatorOptions,
} from './openwrt/create-openwrt-simulator'
export type { Effects } from './openwrt/effects'
export type { OpenwrtUser } from './openwrt/logins'
export type { RadioCell, SimCard, VirtualModem } from './openwrt/modems/modem'
export type { SmsStore, VirtualSms } from './openwrt/modems/sms-store'
export { OPENWRT_PACKAGES, type OpenwrtPackage } from './openwrt/packages/all'
export { slot } from './own-slot'
export type { Clock, Profile } from './router'
export { type ApiHost, bearerToken, type SimulatedApi } from './simulated-api'
export type { WireRequest } from './webapi/face'
export { GET, type Operation, type Operations, POST, refuse } from './webapi/operation'
export type { SimulatorUser } from './webapi/subjects/session'
