export { pppoeStatus } from '../features/wan/model'
export { changePassword, type PasswordChange } from '../model/account'
export type { Credentials } from '../model/credentials'
export {
  type Addressing,
  type InterfaceStatus,
  lanAddressing,
  lanStatus,
  type ModemSignal,
  modemLinks,
  modemSignals,
  type RadioStatus,
  radio2,
  radio5,
  type Topology,
  topology,
  type WifiBroadcast,
  wanAddressing,
  wanStatus,
} from '../model/interfaces'
export { type Neighbour, neighbours } from '../model/neighbours'
export { factoryReset, reboot, type SystemInfo, type SystemStatus, systemInfo, systemStatus } from '../model/system'
